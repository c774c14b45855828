"""The golden values of step-size."""

import numpy
from golden import Case, Golden
from oracles import NUMPY


def case(x: list[list[float]], start: list[float], iterations: int) -> Case:
    """By the eigenvalues, which k iterations weigh with their 2k-th powers."""
    values, vectors = numpy.linalg.eigh(2 * numpy.array(x).T @ x / len(x))
    weights = (vectors.T @ start) ** 2 * (values / values.max()) ** (2 * iterations)
    estimate = float(weights @ values / weights.sum())
    return {
        "x": x,
        "y": [5] * len(x),
        "theta": start,
        "iterations": iterations,
        "estimate": estimate,
    }


def golden() -> Golden:
    tall = numpy.random.default_rng(5).normal(0, 30, size=(5, 3)).round(1).tolist()
    cases = {
        "several": case(tall, [1, -2, 0.5], 3),
        "many": case(tall, [1, 1, 1], 400),
    }
    return Golden(NUMPY, cases)
