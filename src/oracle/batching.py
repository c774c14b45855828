"""Batch contents and sizes from PyTorch's samplers; exact chances from listing every batch."""

from itertools import combinations

import torch
from golden import Case
from torch.nn.functional import mse_loss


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
