"""The golden values of normal-equation."""

import mpmath
import numpy
from golden import Case, Golden
from oracles import MPMATH


def golden() -> Golden:
    random = numpy.random.default_rng(2)
    cases: dict[str, Case] = {
        "worked": {"x": [[1, 0], [1, 1], [1, 2]], "y": [1, 2, 6]},
        "square": {"x": [[0, 2], [3, 1]], "y": [4, -1]},
        "tall": {
            "x": (random.normal(size=(9, 4)) * [0.1, 1, 10, 1]).round(3).tolist(),
            "y": random.normal(2, 3, size=9).round(3).tolist(),
        },
        "similar": {"x": [[1, 1], [1, 1.01], [1, 0.98], [1, 1.03]], "y": [1, 3, 2, 5]},
    }
    for case in cases.values():
        x, y = mpmath.matrix(case["x"]), mpmath.matrix(case["y"])
        case["theta"] = [float(entry) for entry in (x.T * x) ** -1 * x.T * y]
    return Golden(MPMATH, cases)
