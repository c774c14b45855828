"""The golden values of epochs."""

from golden import Case, Golden
from oracles import PYTORCH
from torch.utils.data import BatchSampler, RandomSampler


def golden() -> Golden:
    def case(rows: int, size: int) -> Case:
        sampler = BatchSampler(RandomSampler(range(rows)), size, drop_last=False)
        sizes = [len(batch) for _ in range(3) for batch in sampler]
        return {"rows": rows, "size": size, "sizes": sizes}

    return Golden(PYTORCH, {"even": case(6, 3), "whole": case(5, 5)})
