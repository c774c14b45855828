"""Every step of some runs of each optimizer: by PyTorch where it has the rule, else by mpmath.

The gradient at step t is curvature · θ + slopes[t]. With no curvature the gradients are scripted;
with it they depend on where the optimizer asks, and on the other parameters.
"""

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import mpmath
import numpy
import torch
from golden import Case, Golden
from oracles import MPMATH, PYTORCH

Path = Iterator[list[float]]
Vector: TypeAlias = numpy.ndarray
Gradient = Callable[[Vector], Vector]


def inputs(simple: list[float], usual: list[float], odd: list[float]) -> dict[str, Case]:
    """Takes round settings to follow on paper, the usual ones, and odd ones with a large ε."""
    random = numpy.random.default_rng(3)
    rates = [0.1, 0.3, 0.05, 0.2, 0.0, 0.15, 0.25, 0.01]

    def slopes(steps: int, dimension: int) -> list[list[float]]:
        return random.normal(0, 2, size=(steps, dimension)).round(2).tolist()

    def case(settings: list[float], rates: list[float], slopes: list[list[float]]) -> Case:
        start = [0] * len(slopes[0])
        return {"settings": settings, "start": start, "rates": rates, "slopes": slopes}

    tiny = [[0, 1e-9, 2, 3e4], [0, -3e-9, 0, -1e4], [1, 2e-5, 0, 0], [0, 1e-12, -1, 5e3]]
    return {
        "worked": case(simple, [0.1] * 3, [[2], [4], [-1]]) | {"start": [1]},
        "several": case(odd, [0.1] * 5, slopes(5, 3)),
        "rates": case(odd, rates, slopes(8, 2)),
        "tiny": case(usual, [0.1] * 4, tiny),
        "coupled": case(odd, rates, [[1, -2, 0.5]] * 8)
        | {"start": [1, -1, 2], "curvature": [[2, 1, 0], [1, 3, -1], [0, -1, 1]]},
        "long": case(usual, [0.01] * 300, slopes(300, 1)),
    }


def curvature_of(case: Case) -> list[list[float]]:
    dimension = len(case["start"])
    return case.get("curvature", [[0] * dimension] * dimension)


def torch_path(make: Callable[..., torch.optim.Optimizer], case: Case) -> Path:
    theta = torch.tensor(case["start"], dtype=torch.float64, requires_grad=True)
    curvature = torch.tensor(curvature_of(case), dtype=torch.float64)
    optimizer = make([theta], *case["settings"])
    for rate, slope in zip(case["rates"], case["slopes"], strict=True):
        optimizer.param_groups[0]["lr"] = rate
        theta.grad = curvature @ theta.detach() + torch.tensor(slope, dtype=torch.float64)
        optimizer.step()
        yield theta.tolist()


def exact(values: Any) -> numpy.ndarray:  # noqa: ANN401 - lists of any depth
    return numpy.vectorize(mpmath.mpf, otypes=[object])(numpy.array(values, dtype=float))


def mpmath_path(step: Callable[..., tuple[Vector, Vector]], case: Case) -> Path:
    """Follows one of the paper's equations to 50 digits. `step` returns θ and the state."""
    theta, curvature = exact(case["start"]), exact(curvature_of(case))
    state = theta * 0
    settings = [mpmath.mpf(setting) for setting in case["settings"]]
    for rate, slope in zip(case["rates"], exact(case["slopes"]), strict=True):
        theta, state = step(theta, state, lambda at, b=slope: curvature @ at + b, rate, *settings)
        yield [float(entry) for entry in theta]


def by_pytorch(make: Callable[..., torch.optim.Optimizer], cases: dict[str, Case]) -> Golden:
    return Golden(PYTORCH, {n: c | {"path": list(torch_path(make, c))} for n, c in cases.items()})


def by_mpmath(step: Callable[..., tuple[Vector, Vector]], cases: dict[str, Case]) -> Golden:
    return Golden(MPMATH, {n: c | {"path": list(mpmath_path(step, c))} for n, c in cases.items()})
