"""The golden values of frank-wolfe. With θ = u − w and u, w ≥ 0, the ball is one linear limit."""

import numpy
from golden import Case, Golden
from oracles import SCIPY
from scipy.optimize import LinearConstraint, linprog, minimize


def case(
    g: list[float], theta: list[float], radius: float, a: list[list[float]], tolerance: float
) -> Case:
    p = len(g)
    join = numpy.hstack([numpy.eye(p), -numpy.eye(p)])
    plane = linprog(g @ join, A_ub=[[1] * 2 * p], b_ub=[radius])
    bowl = minimize(
        lambda parts: (join @ parts) @ (a @ join @ parts / 2 + g),
        numpy.zeros(2 * p),
        method="SLSQP",
        bounds=[(0, None)] * 2 * p,
        constraints=LinearConstraint(numpy.ones(2 * p), ub=radius),
        tol=1e-14,
    )
    return {
        "g": g,
        "theta": theta,
        "radius": radius,
        "corner": (join @ plane.x + 0).tolist(),
        "gap": float(numpy.dot(g, theta) - plane.fun),
        "a": a,
        "tolerance": tolerance,
        "least": float(bowl.fun),
    }


def golden() -> Golden:
    steep: list[list[float]] = [[30, 4, -6], [4, 20, 3], [-6, 3, 25]]
    cases = {
        "on an edge": case([1.7, -1.3], [0.2, -0.45], 0.9, [[1.5, 0.3], [0.3, 0.8]], 0.002),
        "steep": case([-21, 17, 33], [0.3, 0.1, -0.6], 1.4, steep, 0.1),
        "inside": case([0.3, -0.8], [-1.1, 0.7], 2.3, [[2, 0.5], [0.5, 1]], 0.01),
    }
    return Golden(SCIPY, cases)
