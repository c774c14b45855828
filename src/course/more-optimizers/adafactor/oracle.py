"""The golden values of adafactor."""

import numpy
import torch
from golden import Case, Golden
from oracles import PYTORCH

USUAL = [0.8, 2.2e-16, 1e-3, 1]


def run(
    shape: tuple[int, int],
    settings: list[float],
    rates: list[float],
    slope: float = 2,
    size: float = 1,
    curve: float = 0,
) -> Case:
    """`slope` and `size` are about how large the gradient's entries are, and θ's."""
    random = numpy.random.default_rng(7)
    entries = shape[0] * shape[1]
    start = size * random.normal(size=entries).round(2)
    slopes = slope * random.normal(size=(len(rates), entries)).round(2)
    decay, epsilon1, epsilon2, limit = settings
    curvature = curve * (numpy.eye(entries) + 0.25)
    theta = torch.tensor(start).reshape(shape)
    adafactor = torch.optim.Adafactor([theta], beta2_decay=-decay, eps=(epsilon1, epsilon2))
    adafactor.param_groups[0]["d"] = limit  # The constructor takes none below 1.
    path = []
    for rate, gradient in zip(rates, slopes, strict=True):
        adafactor.param_groups[0]["lr"] = rate
        theta.grad = torch.tensor(curvature @ theta.ravel().numpy() + gradient).reshape(shape)
        adafactor.step()
        path.append(theta.ravel().tolist())
    return {
        "shape": shape,
        "settings": settings,
        "start": start.tolist(),
        "rates": rates,
        "slopes": slopes.tolist(),
        "path": path,
    } | ({"curvature": curvature.tolist()} if curve else {})


def golden() -> Golden:
    rates = [0.1, 0.3, 0.0, 0.2]
    cases = {
        "wide": run((2, 3), USUAL, rates),
        "tall": run((3, 2), [0.4, 1e-9, 1e-3, 1.1], rates),
        "on a bowl": run((2, 3), USUAL, rates, curve=2),
        "one row": run((1, 3), [1.5, 1e-9, 0, 1], rates),
        "one column": run((3, 1), [0, 1e-9, 0, 1], rates),
        "large rates": run((2, 3), [0.8, 1e-9, 1e-3, 4], [3, 0.9, 0.5, 0.6, 0.1]),
        "from zero": run((2, 3), USUAL, rates, size=0),
        "small theta": run((3, 2), [0.8, 1e-9, 2.5, 1], rates, size=0.5),
        "no gradient": run((2, 2), USUAL, rates, slope=0),
        "small gradients": run((2, 3), [0.8, 1e-3, 1e-3, 50], rates, slope=0.02),
        "small and tall": run((3, 2), [0.8, 1e-3, 1e-3, 50], rates, slope=0.02),
        "large floors": run((3, 2), [0.8, 3, 2.5, 2], rates, slope=4),
        "low limit": run((2, 3), [0.8, 3, 2.5, 0.3], rates, slope=4),
        "tiny gradients": run((3, 2), [0.8, 1e-3, 1e-3, 1], rates, slope=1e-4),
        "tiny epsilon": run((2, 3), [0.8, 1e-30, 1e-3, 2], rates, slope=1e-12),
        "huge gradients": run((3, 2), [0.8, 3, 1e-3, 1], rates, slope=1e6, size=1e3),
        "long": run((2, 2), USUAL, [0.07] * 300),
    }
    return Golden(PYTORCH, cases)
