"""The golden values of batch-size, from every batch that could be drawn."""

from itertools import product

import numpy
from golden import Case, Golden
from oracles import SCIPY
from scipy.optimize import minimize_scalar


def case(gradients: list[list[float]], batch: int, curvature: float) -> Case:
    whole = numpy.mean(gradients, axis=0)
    batches = numpy.mean(list(product(gradients, repeat=batch)), axis=1)
    error = ((batches - whole) ** 2).sum(axis=1).mean()

    def change(rate: float) -> float:
        squares = (batches**2).sum(axis=1)
        return float(numpy.mean(-rate * batches @ whole + curvature * rate**2 * squares / 2))

    return {
        "gradients": gradients,
        "scale": float(batch * error / (whole @ whole)),
        "batch": batch,
        "l": curvature,
        "rate": round(float(minimize_scalar(change, tol=1e-12).x), 8),
    }


def golden() -> Golden:
    cases = {
        "noisy": case([[2.3, -1.1], [-1.4, 0.6], [0.2, 1.7]], 4, 0.7),
        "quiet": case([[1.1, 2.4, -0.6], [0.7, 1.9, -1.3]], 1, 2.9),
        "exact": case([[0.5, -1.5], [0.5, -1.5]], 3, 1.6),
    }
    return Golden(SCIPY, cases)
