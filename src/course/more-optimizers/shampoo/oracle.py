"""The golden values of shampoo, which no library here has. They are worked to 50 digits."""

import mpmath
import numpy
from golden import Case, Golden
from oracles import MPMATH


def inverse_root(matrix: mpmath.matrix) -> mpmath.matrix:
    """By two square roots and an inverse, so with no eigenvalues."""
    # sqrtm may pass through complex numbers. Only one fourth root is positive definite.
    result = (mpmath.sqrtm(mpmath.sqrtm(matrix)) ** -1).apply(mpmath.re)
    assert mpmath.mnorm(result**4 * matrix - mpmath.eye(matrix.rows)) < 1e-30
    assert all(mpmath.det(result[:k, :k]) > 0 for k in range(1, matrix.rows + 1))
    return result


def root(matrix: list[list[float]], epsilon: float) -> Case:
    exact = inverse_root(mpmath.matrix(matrix) + epsilon * mpmath.eye(len(matrix)))
    rows = [[float(entry) for entry in row] for row in exact.tolist()]
    return {"matrix": matrix, "epsilon": epsilon, "root": rows}


def run(
    rows: int, columns: int, epsilon: float, steps: int, size: float = 1, curve: float = 0
) -> Case:
    random = numpy.random.default_rng(7)
    slopes = size * random.normal(0, 2, size=(steps, rows, columns)).round(2)
    rates = [(0.1, 0.3, 0.0, 9.0)[t % 4] for t in range(steps)]
    curvature = curve * (numpy.eye(rows * columns) + 0.25)
    theta = mpmath.ones(rows, columns)
    left, right = epsilon * mpmath.eye(rows), epsilon * mpmath.eye(columns)
    path = []
    for rate, slope in zip(rates, slopes, strict=True):
        pull = (curvature @ numpy.array(list(theta))).reshape(rows, columns)
        g = mpmath.matrix((pull + slope).tolist())
        left, right = left + g * g.T, right + g.T * g
        theta -= rate * inverse_root(left) * g * inverse_root(right)
        path.append([float(entry) for entry in theta])
    return {
        "shape": [rows, columns],
        "settings": [epsilon],
        "start": [1] * (rows * columns),
        "rates": rates,
        "slopes": slopes.reshape(steps, -1).tolist(),
        "path": path,
    } | ({"curvature": curvature.tolist()} if curve else {})


def golden() -> Golden:
    cases = {
        "one entry": root([[15]], 1),
        "three rows": root([[4, 1, -2], [1, 3, 0.5], [-2, 0.5, 6]], 0.3),
        "singular": root([[1, 2], [2, 4]], 0.01),
        "zero": root([[0, 0], [0, 0]], 1e-4),
        "tiny": root([[5e-20, 2e-20], [2e-20, 3e-20]], 1e-21),
        "large epsilon": root([[50, -20], [-20, 30]], 40),
        "wide": run(2, 3, 0.3, 5),
        "tall": run(3, 2, 0.01, 5),
        "on a bowl": run(3, 3, 0.1, 4, curve=0.5),
        "one row": run(1, 3, 0.3, 4),
        "one column": run(3, 1, 0.3, 4),
        "no gradient": run(2, 2, 0.3, 2, size=0),
        "tiny gradients": run(2, 3, 1e-19, 4, size=1e-9),
        "huge gradients": run(3, 2, 1e10, 4, size=1e5),
        "long": run(2, 2, 1e-4, 300),
    }
    return Golden(MPMATH, cases)
