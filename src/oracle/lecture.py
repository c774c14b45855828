"""The lecture's rules that no library has, from their formulas to 50 digits."""

from collections.abc import Callable
from itertools import pairwise

import mpmath
import numpy
import torch
from golden import Case, Golden
from mpmath import mpf
from oracles import MPMATH, PYTORCH


def numerical_gradient() -> Golden:
    def loss(theta: list[mpf]) -> mpf:
        return theta[0] ** 3 + theta[0] * theta[1] ** 2

    def case(theta: list[float], h: float) -> Case:
        def at(j: int, by: float) -> mpf:
            return loss([mpf(entry) + by * (j == k) for k, entry in enumerate(theta)])

        return {
            "theta": theta,
            "h": h,
            "forward": [float((at(j, h) - at(j, 0)) / h) for j in range(2)],
            "central": [float((at(j, h) - at(j, -h)) / (2 * h)) for j in range(2)],
        }

    return Golden(MPMATH, {"worked": case([1, 2], 0.5), "fine": case([-0.7, 1.3], 0.001)})


def decay() -> Golden:
    def case(rate: float, steps: list[int]) -> Case:
        return {
            "rate": rate,
            "steps": steps,
            "inverseRoot": [float(rate / mpmath.sqrt(t)) for t in steps],
            "inverse": [float(mpf(rate) / t) for t in steps],
        }

    return Golden(MPMATH, {"worked": case(6, [1, 2, 3, 4]), "long": case(0.37, [*range(1, 301)])})


def bold_driver() -> Golden:
    def case(rate: float, losses: list[float]) -> Case:
        rates = [mpf(rate)]
        for before, after in pairwise(losses):
            rates.append(rates[-1] / 2 if after > before else rates[-1] * 11 / 10)
        return {"rate": rate, "losses": losses, "rates": [float(rate) for rate in rates]}

    return Golden(
        MPMATH,
        {
            "worked": case(1, [9, 8, 10, 7]),
            "uneven": case(0.37, [5, 6, 7, 6.5, 6.5, 9, 1, 1 + 1e-12, -2, -1]),
            "negative": case(200, [-3, -4, -2]),
        },
    )


def online() -> Golden:
    def case(x: list[list[float]], y: list[float], rate: float) -> Case:
        theta = torch.zeros(len(x[0]), requires_grad=True)
        optimizer = torch.optim.SGD([theta])
        losses = []
        for t, (row, target) in enumerate(zip(x, y, strict=True), 1):
            optimizer.param_groups[0]["lr"] = rate / t
            optimizer.zero_grad()
            loss = (torch.tensor(row, dtype=torch.float64) @ theta - target) ** 2
            loss.backward()
            optimizer.step()
            losses.append(loss.item())
        return {"x": x, "y": y, "rate": rate, "losses": losses, "theta": theta.tolist()}

    random = numpy.random.default_rng(4)
    x, y = random.normal(size=(6, 3)).round(2).tolist(), random.normal(size=6).round(2).tolist()
    return Golden(
        PYTORCH, {"worked": case([[1, 2], [1, 0]], [2, 3], 0.25), "long": case(x, y, 0.3)}
    )


def annealing() -> Golden:
    def case(rise: float, temperature: float, cooling: float) -> Case:
        chances = [mpmath.exp(-rise / (temperature * mpf(cooling) ** k)) for k in range(3)]
        settings = {"rise": rise, "temperature": temperature, "cooling": cooling}
        return settings | {"chances": [float(chance) for chance in chances]}

    return Golden(MPMATH, {"worked": case(1, 2, 0.5), "other": case(0.15, 0.3, 0.7)})


MAKERS: dict[str, Callable[[], Golden]] = {
    "numerical-gradient": numerical_gradient,
    "decay": decay,
    "bold-driver": bold_driver,
    "online": online,
    "annealing": annealing,
}
