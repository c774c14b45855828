"""The golden values of conjugate-gradient."""

import numpy
from golden import Case, Golden
from oracles import SCIPY
from scipy.sparse.linalg import cg


def case(a: list[list[float]], b: list[float]) -> Case:
    path: list[list[float]] = []
    cg(
        numpy.array(a, dtype=float),
        numpy.array(b, dtype=float),
        rtol=0,
        maxiter=len(b),
        callback=lambda theta: path.append(theta.tolist()),
    )
    return {"a": a, "b": b, "path": path}


def golden() -> Golden:
    larger: list[list[float]] = [[6, 1, -2, 0], [1, 3, 0.5, 1], [-2, 0.5, 9, -1], [0, 1, -1, 2]]
    cases = {
        "larger": case(larger, [1, -2, 0.5, 3]),
        "tiny": case(larger, [1e-20, 3e-20, 0, -2e-20]),
        "huge": case(larger, [1e20, 3e20, 0, -2e20]),
    }
    return Golden(SCIPY, cases)
