"""The golden values of rates: the steps that real runs take on the hardest bowls."""

from itertools import count

import numpy
import torch
from golden import Case, Golden
from oracles import PYTORCH, SCIPY
from scipy.sparse.linalg import cg


def by_sgd(mu: float, steepest: float, target: float, rate: float, gamma: float) -> int:
    """Each parameter is a run of its own, with its own curvature."""
    curvatures = torch.linspace(mu, steepest, 101)
    error = torch.ones(101)
    optimizer = torch.optim.SGD([error], rate, momentum=gamma)
    steps = 0
    while error.square().max() > target:
        error.grad = curvatures * error
        optimizer.step()
        steps += 1
    return steps


def left_by_cg(mu: float, steepest: float, steps: int) -> float:
    curvatures = (
        steepest + mu + (steepest - mu) * numpy.cos(numpy.linspace(0, numpy.pi, steps + 1))
    ) / 2
    b = numpy.array([1] + [2**0.5] * (steps - 1) + [1])
    theta, _ = cg(numpy.diag(curvatures), b, rtol=0, maxiter=steps)
    return float(((curvatures * theta - b) ** 2 / curvatures).sum() / (b**2 / curvatures).sum())


def case(mu: float, steepest: float, target: float) -> Case:
    low, high = mu**0.5, steepest**0.5
    polyak = (4 / (high + low) ** 2, ((high - low) / (high + low)) ** 2)
    return {
        "mu": mu,
        "l": steepest,
        "target": target,
        "descent": by_sgd(mu, steepest, target, 2 / (mu + steepest), 0),
        "momentum": by_sgd(mu, steepest, target, *polyak),
        "conjugateGradients": next(k for k in count(1) if left_by_cg(mu, steepest, k) <= target),
    }


def golden() -> Golden:
    cases = {
        "gentle": case(0.7, 9.1, 1e-6),
        "narrow": case(0.03, 12, 1e-8),
        "large": case(40, 2600, 1e-4),
    }
    return Golden(f"{PYTORCH} and {SCIPY}", cases)
