"""The golden values of triage: a plain case of each ailment, as PyTorch's SGD runs it."""

import torch
from golden import Case, Golden
from oracles import PYTORCH

STEEP = [1, 0.8, 0.55, 0.4]


def run(
    rate: float = 0.9, late: float = 0.6, noise: float = 0, aim: float = 0, overfit: bool = False
) -> Case:
    """The bowl's bottom is at 0. `late` is the curvature of half its directions."""
    torch.manual_seed(1)
    curvature = torch.tensor(STEEP + [late] * 4)
    start = (2 / curvature).sqrt()
    held_out_best = start * torch.tensor([0] * 4 + [overfit] * 4)
    theta = start.clone().requires_grad_()
    optimizer = torch.optim.SGD([theta], rate)

    def loss(bottom: torch.Tensor | float) -> torch.Tensor:
        return (curvature * (theta - bottom) ** 2).sum() / 2

    curves: Case = {"loss": [], "heldOut": [], "promised": []}
    for _ in range(100):
        seen = loss(aim * start) + noise * torch.randn(8) @ theta
        theta.grad = torch.autograd.grad(seen, theta)[0]
        values = (loss(0) + 0.8, loss(held_out_best) + 0.9, rate * theta.grad.square().sum())
        for curve, value in zip(curves.values(), values, strict=True):
            curve.append(value.item())
        optimizer.step()
    return curves


def golden() -> Golden:
    cases = {
        "RATE_TOO_HIGH": run(rate=2.4),
        "RATE_TOO_LOW": run(rate=0.0015),
        "NOISE": run(noise=0.2),
        "CONDITIONING": run(late=0.0006),
        "OVERFITTING": run(late=0.02, overfit=True),
        "WRONG_GRADIENT": run(aim=-0.35),
    }
    return Golden(PYTORCH, cases)
