"""Every step of some runs of each optimizer: by PyTorch where it has the rule, else by mpmath.

The gradient at step t is curvature · θ + slopes[t]. With no curvature the gradients are scripted;
with it they depend on where the optimizer asks, and on the other parameters.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import mpmath
import numpy
import torch
from golden import Case, Golden
from oracles import MPMATH, PYTORCH

Path = Iterator[list[float]]

TORCH: dict[str, Callable[..., torch.optim.Optimizer]] = {
    "sgd": lambda p: torch.optim.SGD(p),
    "adadelta": lambda p, gamma, eps: torch.optim.Adadelta(p, rho=gamma, eps=eps),
    "adam": lambda p, beta1, beta2, eps: torch.optim.Adam(p, betas=(beta1, beta2), eps=eps),
    "torch-momentum": lambda p, mu: torch.optim.SGD(p, momentum=mu),
    "torch-nesterov": lambda p, mu: torch.optim.SGD(p, momentum=mu, nesterov=True),
    "torch-adagrad": lambda p, eps: torch.optim.Adagrad(p, eps=eps),
    "torch-rmsprop": lambda p, gamma, eps: torch.optim.RMSprop(p, alpha=gamma, eps=eps),
}

# For each rule: round settings to follow on paper, the usual ones, and odd ones with a large ε.
SETTINGS: dict[str, tuple[list[float], list[float], list[float]]] = {
    "sgd": ([], [], []),
    "momentum": ([0.5], [0.9], [0.37]),
    "nesterov": ([0.5], [0.9], [0.37]),
    "adagrad": ([1e-8], [1e-8], [0.3]),
    "rmsprop": ([0.75, 1e-8], [0.9, 1e-8], [0.62, 0.3]),
    "adadelta": ([0.75, 1], [0.9, 1e-6], [0.62, 0.3]),
    "adam": ([0.5, 0.75, 1e-8], [0.9, 0.999, 1e-8], [0.37, 0.81, 0.3]),
    "torch-momentum": ([0.5], [0.9], [0.37]),
    "torch-nesterov": ([0.5], [0.9], [0.37]),
    "torch-adagrad": ([1e-8], [1e-10], [0.3]),
    "torch-rmsprop": ([0.75, 1e-8], [0.99, 1e-8], [0.62, 0.3]),
}


def inputs(rule: str) -> dict[str, Case]:
    simple, usual, odd = SETTINGS[rule]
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


def mpmath_path(rule: str, case: Case) -> Path:
    """Equations 5 to 8 of the paper and its RMSProp, to 50 digits."""
    theta, curvature = exact(case["start"]), exact(curvature_of(case))
    state = theta * 0
    settings = [mpmath.mpf(setting) for setting in case["settings"]]
    gamma, epsilon = settings[0], settings[-1]
    for rate, slope in zip(case["rates"], exact(case["slopes"]), strict=True):
        g = curvature @ (theta - state * gamma if rule == "nesterov" else theta) + slope
        if rule in ("momentum", "nesterov"):
            state = state * gamma + g * rate
            theta = theta - state
        else:
            state = state + g**2 if rule == "adagrad" else state * gamma + g**2 * (1 - gamma)
            theta = theta - g * rate / (state + epsilon) ** 0.5
        yield [float(entry) for entry in theta]


def runs(rule: str) -> Golden:
    path = partial(torch_path, TORCH[rule]) if rule in TORCH else partial(mpmath_path, rule)
    cases = {name: case | {"path": list(path(case))} for name, case in inputs(rule).items()}
    return Golden(PYTORCH if rule in TORCH else MPMATH, cases)


MAKERS: dict[str, Callable[[], Golden]] = {rule: partial(runs, rule) for rule in SETTINGS}
