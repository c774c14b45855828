"""Losses and their gradients by PyTorch's autograd; the closed form by mpmath."""

from collections.abc import Callable

import numpy
import torch
from golden import Case, Golden
from oracles import PYTORCH


def inputs() -> dict[str, Case]:
    random = numpy.random.default_rng(1)
    return {
        "worked": {"x": [[3, 4], [1, 0], [0, 2]], "y": [7, 3, 4], "theta": [2, 1]},
        "wide": {
            "x": random.normal(size=(3, 5)).round(3).tolist(),
            "y": random.normal(size=3).round(3).tolist(),
            "theta": random.normal(size=5).round(3).tolist(),
        },
        "tall": {
            "x": (random.normal(size=(7, 3)) * [0.01, 1, 30]).round(4).tolist(),
            "y": random.normal(5, 3, size=7).round(3).tolist(),
            "theta": random.normal(size=3).round(3).tolist(),
        },
        "kink": {"x": [[1, 2], [3, -1], [2, 2]], "y": [4, 4, 7], "theta": [2, 1]},
        "close": {"x": [[1, 2], [3, -1]], "y": [-1e-20, 3e-20], "theta": [0, 0]},
    }


def evaluate(loss: Callable[..., torch.Tensor]) -> Golden:
    cases = inputs()
    for case in cases.values():
        x, y, theta = (torch.tensor(case[key], dtype=torch.float64) for key in ("x", "y", "theta"))
        predictions = x @ theta.requires_grad_()
        value = loss(predictions, y)
        (gradient,) = torch.autograd.grad(value, theta)
        case["predictions"] = predictions.tolist()
        case["residuals"] = (predictions - y).tolist()
        case["value"] = value.item()
        case["gradient"] = gradient.tolist()
    return Golden(PYTORCH, cases)


def derived(loss: Callable[..., torch.Tensor], cases: dict[str, Case]) -> Golden:
    """`loss` takes θ, X, y and the case, and gives the mean over the rows."""

    def both(case: Case, rows: slice) -> tuple[float, list[float]]:
        x, y, theta = (torch.tensor(case[key], dtype=torch.float64) for key in ("x", "y", "theta"))
        value = loss(theta.requires_grad_(), x[rows], y[rows], case)
        return value.item(), torch.autograd.grad(value, theta)[0].tolist()

    for case in cases.values():
        case["value"], case["gradient"] = both(case, slice(None))
        case["by row"] = [both(case, slice(i, i + 1))[1] for i in range(len(case["y"]))]
    return Golden(PYTORCH, cases)
