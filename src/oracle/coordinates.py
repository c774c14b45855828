"""Coordinate methods. Converged fits are scikit-learn's; single sweeps are mpmath's."""

from collections.abc import Callable

import mpmath
import numpy
from golden import Case
from numpy.typing import NDArray
from optimizers import exact
from sklearn.linear_model import ElasticNet

# Returns how far to move θⱼ, given θⱼ, column j, the residuals, and whether j is the last.
Move = Callable[[mpmath.mpf, NDArray, NDArray, bool], mpmath.mpf]


def small_problems() -> dict[str, Case]:
    return {
        "worked": {"x": [[2, 1], [0, 1], [-1, 1]], "y": [7, 3, -1], "theta": [0, 0]},
        "unscaled": {
            "x": [[30, 0.2, 1], [-10, -0.1, 1], [21, 0.3, 1], [45, 0, 1], [0, -0.45, 1]],
            "y": [-3.1, 4.2, -1.7, -6.3, 5.9],
            "theta": [0.3, -2, 1.5],
        },
        "empty": {"x": [[1, 0, 1], [2.5, 0, 1], [-4, 0, 1]], "y": [1, 2, 7], "theta": [1, 3, -1]},
    }


def sweep(case: Case, move: Move, start: list[float] | None = None) -> list[float]:
    """Recomputes the residuals for every move: slow, and plainly right."""
    x, y, theta = exact(case["x"]), exact(case["y"]), exact(start or case["theta"])
    for j in range(len(theta)):
        theta[j] += move(theta[j], x[:, j], x @ theta - y, j == len(theta) - 1)
    return [float(entry) for entry in theta]


def penalised(alpha: float, rho: float) -> Move:
    """Tries the kink, and the bottom of the parabola on each side of it."""

    def move(old: mpmath.mpf, column: NDArray, r: NDArray, is_intercept: bool) -> mpmath.mpf:
        l1, l2 = (0, 0) if is_intercept else (alpha * rho, alpha * (1 - rho))
        rest = r - column * old

        def cost(new: mpmath.mpf) -> mpmath.mpf:
            return sum((rest + column * new) ** 2) / (2 * len(r)) + l1 * abs(new) + l2 * new**2 / 2

        curvature = column @ column / len(r) + l2
        sides = [(side - column @ rest / len(r)) / curvature for side in (l1, -l1) if curvature]
        return min([mpmath.mpf(0), *sides], key=cost) - old

    return move


def hard_problems() -> dict[str, Case]:
    """Each has the intercept's ones last, targets far from 0, and weights of both signs."""
    random = numpy.random.default_rng(5)

    def problem(features: NDArray) -> Case:
        x = numpy.column_stack([features.round(3), numpy.ones(len(features))])
        weights = numpy.resize([2, -1.5, 0, 0.7], features.shape[1]) / features.std(axis=0)
        y = (features @ weights + random.normal(6, 0.7, len(x))).round(3)
        return {"x": x[4:].tolist(), "y": y[4:].tolist()} | {
            "validationX": x[:4].tolist(),
            "validationY": y[:4].tolist(),
        }

    return {
        "unscaled columns": problem(random.normal(0.3, 1, (16, 4)) * [100, 1, 0.05, 10]),
        "correlated columns": problem(random.normal(size=(16, 1)) + random.normal(0, 0.3, (16, 4))),
        "more columns than rows": problem(random.normal(size=(10, 9))),
    }


def converged(model: ElasticNet, case: Case) -> list[float]:
    model.set_params(tol=1e-14, max_iter=1_000_000)
    model.fit(numpy.array(case["x"])[:, :-1], case["y"])
    return [*model.coef_.tolist(), float(model.intercept_)]
