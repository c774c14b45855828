"""The golden values of network."""

import numpy
import torch
from golden import Case, Golden
from losses import derived


def loss(theta: torch.Tensor, x: torch.Tensor, y: torch.Tensor, case: Case) -> torch.Tensor:
    units = theta.reshape(case["units"], -1)
    return torch.nn.functional.mse_loss((x @ units[:, :-1].T).tanh() @ units[:, -1], y)


def golden() -> Golden:
    x = [[0.5, -1.2], [2.1, 0.3], [-1.4, 0.8], [0.2, 2.5], [-0.9, -0.4]]
    y = [2.1, -3, 4, -2.4, -0.1]
    theta = numpy.random.default_rng(2).normal(size=12).round(2).tolist()
    cases: dict[str, Case] = {
        "worked": {"x": [[2]], "y": [1], "theta": [0.25, 3], "units": 1},
        "tall": {"x": x, "y": y, "theta": theta, "units": 4},
        "extreme": {"x": x, "y": y, "theta": [900, -700, 2, 0.3, 0.1, -1], "units": 2},
    }
    for case in cases.values():
        case["with"] = f"{case['units']} unit(s)"
    return derived(loss, cases)
