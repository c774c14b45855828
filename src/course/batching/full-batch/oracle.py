"""The golden values of full-batch."""

from golden import Case, Golden
from oracles import PYTORCH
from torch.utils.data import BatchSampler, SequentialSampler


def golden() -> Golden:
    def case(rows: int) -> Case:
        (batch,) = BatchSampler(SequentialSampler(range(rows)), rows, drop_last=False)
        return {"rows": rows, "batch": batch}

    return Golden(PYTORCH, {"single": case(1)})
