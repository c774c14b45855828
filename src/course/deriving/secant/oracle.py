"""The golden values of secant."""

import numpy
from golden import Case, Golden
from oracles import SCIPY
from scipy.optimize import SR1


def case(b: list[list[float]], s: list[float], y: list[float]) -> Case:
    guess = SR1(init_scale=numpy.array(b, dtype=float))
    guess.initialize(len(s), "hess")
    guess.update(numpy.array(s), numpy.array(y))
    return {"b": b, "s": s, "y": y, "next": guess.get_matrix().tolist()}


def golden() -> Golden:
    wide = [[2.3, -0.4, 0.9], [-0.4, 1.7, 0.2], [0.9, 0.2, 3.1]]
    cases = {
        "steeper": case([[1.3, 0.4], [0.4, 2.1]], [0.7, -1.1], [2.9, -3.7]),
        "flatter": case(wide, [0.6, 1.4, -0.8], [0.1, 0.5, -0.3]),
        "a saddle": case(wide, [-1.2, 0.3, 0.5], [1.8, 2.2, 0.7]),
    }
    return Golden(SCIPY, cases)
