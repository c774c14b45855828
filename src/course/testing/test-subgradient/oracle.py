"""The golden values of the code that test-subgradient tests."""

import torch
from golden import Golden
from losses import evaluate

TAU = 0.3


def pinball(predictions: torch.Tensor, y: torch.Tensor) -> torch.Tensor:
    return torch.maximum(TAU * (y - predictions), (TAU - 1) * (y - predictions)).mean()


def golden() -> Golden:
    every = evaluate(pinball)
    # At a kink, right versions differ.
    smooth = {name: case for name, case in every.cases.items() if 0 not in case["residuals"]}
    return Golden(every.oracle, {name: case | {"tau": TAU} for name, case in smooth.items()})
