"""Every step of an optimizer's runs: by PyTorch where it has the rule, else by mpmath."""

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import mpmath
import numpy
import torch
from golden import Case, Golden
from oracles import MPMATH, PYTORCH
from runs import curvature_of

Path = Iterator[list[float]]
Vector: TypeAlias = numpy.ndarray
Gradient = Callable[[Vector], Vector]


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
