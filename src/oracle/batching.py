"""Batch contents and sizes from PyTorch's samplers; exact chances from listing every batch."""

from collections.abc import Callable
from itertools import combinations

import torch
from golden import Case, Golden
from oracles import PYTORCH
from torch.nn.functional import mse_loss
from torch.utils.data import BatchSampler, RandomSampler, SequentialSampler


def full_batch() -> Golden:
    def case(rows: int) -> Case:
        (batch,) = BatchSampler(SequentialSampler(range(rows)), rows, drop_last=False)
        return {"rows": rows, "batch": batch}

    return Golden(PYTORCH, {"worked": case(4), "single": case(1)})


def every_batch(size: int) -> Case:
    """Lists the possible batches of six rows, each with its gradient of the MSE at θ = 0."""
    x = torch.tensor([[1.0], [2], [-1], [3], [0.5], [2]])
    y = torch.tensor([1.0, -2, 3, 4, 0, -1])
    theta = torch.zeros(1, requires_grad=True)

    def gradient(rows: list[int]) -> float:
        return float(torch.autograd.grad(mse_loss(x[rows] @ theta, y[rows]), theta)[0])

    batches = [list(batch) for batch in combinations(range(len(y)), size)]
    gradients = torch.tensor([gradient(batch) for batch in batches])
    return {
        "rows": len(y),
        "size": size,
        "batches": batches,
        "chance": 1 / len(batches),
        "rowGradients": [gradient([row]) for row in range(len(y))],
        "fullGradient": gradient(list(range(len(y)))),
        "variance": gradients.var(correction=0).item(),
    }


def epochs() -> Golden:
    def case(rows: int, size: int) -> Case:
        sampler = BatchSampler(RandomSampler(range(rows)), size, drop_last=False)
        sizes = [len(batch) for _ in range(3) for batch in sampler]
        return {"rows": rows, "size": size, "sizes": sizes}

    return Golden(PYTORCH, {"worked": case(10, 4), "even": case(6, 3), "whole": case(5, 5)})


MAKERS: dict[str, Callable[[], Golden]] = {
    "full-batch": full_batch,
    "stochastic": lambda: Golden(PYTORCH, {"worked": every_batch(1)}),
    "mini-batch": lambda: Golden(PYTORCH, {f"size {b}": every_batch(b) for b in (1, 2, 4)}),
    "epochs": epochs,
}
