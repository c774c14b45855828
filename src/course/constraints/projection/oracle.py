"""The golden values of projection, by a general solver that knows only the sets' definitions."""

from collections.abc import Callable

import numpy
from golden import Case, Golden
from oracles import SCIPY
from scipy.optimize import minimize

Function = Callable[[numpy.ndarray], numpy.ndarray]


def least(a: numpy.ndarray, b: numpy.ndarray, *limits: tuple[str, Function]) -> list[float]:
    """Minimises ½x·Ax + b·x. An "ineq" must not be negative, and an "eq" must be 0."""
    found = minimize(
        lambda x: (x @ a @ x / 2 + b @ x, a @ x + b),
        numpy.zeros(len(b)),
        jac=True,
        method="SLSQP",
        constraints=[{"type": kind, "fun": limit} for kind, limit in limits],
        tol=1e-15,
    )
    return (found.x.round(7) + 0).tolist()


def case(v: list[float], low: list[float], high: list[float], radius: float) -> Case:
    a, b = numpy.eye(len(v)), -numpy.array(v)
    centre = (numpy.add(low, high) / 2).round(6)
    return {
        "v": v,
        "low": low,
        "high": high,
        "centre": centre.tolist(),
        "radius": radius,
        "box": least(a, b, ("ineq", lambda x: x - low), ("ineq", lambda x: high - x)),
        "ball": least(a, b, ("ineq", lambda x: radius**2 - (x - centre) @ (x - centre))),
        "simplex": least(a, b, ("ineq", lambda x: x), ("eq", lambda x: x.sum() - 1)),
    }


def fenced(a: list[list[float]], b: list[float], normal: list[float], rate: float) -> Case:
    minimum = least(numpy.array(a), numpy.array(b), ("ineq", lambda x: -x @ normal))
    return {"a": a, "b": b, "normal": normal, "rate": rate, "minimum": minimum}


def golden() -> Golden:
    cases = {
        "outside": case([1.3, 0.7], [-1.4, 0.9], [0.2, 2.5], 1.1),
        "inside": case([0.15, -0.05, 0.3], [-0.5, -0.9, 0.1], [0.9, 0.3, 0.7], 1.7),
        "the centre": case([-1.5, -2], [-2, -3], [-1, -1], 0.5),
        "entries drop out in turn": case([0.35, 1.6, -2.2, 1.25, 0.8], [0] * 5, [1.3] * 5, 0.6),
        "a steep bowl": fenced([[40, 12], [12, 20]], [-50, -31], [1, 0.3], 0.02),
        "a flat bowl": fenced([[0.04, -0.01], [-0.01, 0.02]], [0.03, -0.07], [-0.2, 1], 20),
    }
    return Golden(SCIPY, cases)
