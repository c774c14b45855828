"""The golden values of fista."""

import mpmath
import numpy
from golden import Case, Golden
from optimizers import exact
from oracles import MPMATH, SKLEARN
from sklearn.linear_model import Lasso


def case(
    x: list[list[float]], y: list[float], theta: list[float], alpha: float, rate: float
) -> Case:
    rows = exact(x)
    limits = [rate * alpha] * (len(theta) - 1) + [0]
    ts = [mpmath.mpf(1)]
    points = [exact(theta)] * 2
    for k in range(6):
        ts.append(max(mpmath.polyroots([1, -1, -(ts[-1] ** 2)])))
        u = points[-1] + (points[-1] - points[-2]) * ((ts[k - 1] - 1) / ts[k] if k else 0)
        z = u - rate * rows.T @ (rows @ u - exact(y)) / len(y)
        points.append(z - [min(max(entry, -c), c) for entry, c in zip(z, limits, strict=True)])
    lasso = Lasso(alpha, tol=1e-15, max_iter=100_000).fit(numpy.array(x)[:, :-1], y)
    path = [[float(entry) for entry in point] for point in points[2:]]
    return {
        "x": x,
        "y": y,
        "theta": theta,
        "alpha": alpha,
        "rate": rate,
        "path": path,
        "fitted": [*lasso.coef_.tolist(), float(lasso.intercept_)],
    }


def golden() -> Golden:
    x = [
        [0.5, -1.2, 0.1, 1],
        [2.1, 0.3, -0.3, 1],
        [-1.4, 0.8, 0.2, 1],
        [0.2, 2.5, 0.4, 1],
        [-0.9, -0.4, -0.2, 1],
    ]
    cases = {
        "worked": case([[1, 1], [-1, 1]], [5, -1], [0, 0], 1, 0.5),
        "longer": case(x, [2.1, -3, 4, -2.4, -0.1], [1.1, -0.8, 0.1, 2], 0.4, 0.2),
    }
    return Golden(f"{MPMATH} and {SKLEARN}", cases)
