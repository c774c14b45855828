"""The golden values of newton."""

import mpmath
from golden import Case, Golden
from oracles import MPMATH


def solved(hessian: list[list[float]], gradient: list[float], damping: float) -> list[float]:
    return list(
        mpmath.lu_solve(mpmath.matrix(hessian) + damping * mpmath.eye(len(gradient)), gradient)
    )


def system(hessian: list[list[float]], gradient: list[float], damping: float) -> Case:
    direction = [float(entry) for entry in solved(hessian, gradient, damping)]
    return {"hessian": hessian, "gradient": gradient, "damping": damping, "direction": direction}


def run(damping: float) -> Case:
    def slope(theta: list[float], *by: int) -> float:
        return mpmath.diff(
            lambda x, y: (1 - x) ** 2 + 100 * (y - x * x) ** 2, theta, (by.count(0), by.count(1))
        )

    theta, path = [-1.2, 1.0], []
    for _ in range(6):
        hessian = [[slope(theta, j, k) for k in (0, 1)] for j in (0, 1)]
        d = solved(hessian, [slope(theta, 0), slope(theta, 1)], damping)
        theta = [theta[0] - d[0], theta[1] - d[1]]
        path.append([float(entry) for entry in theta])
    return {"damping": damping, "path": path}


def golden() -> Golden:
    cases = {
        "with damping": system([[2, 1], [1, 3]], [4, 7], 2),
        "no bowl": system([[0, 2, -1], [2, -3, 0.5], [-1, 0.5, 4]], [1, -2, 0.5], 0),
        "undamped": run(0),
        "damped": run(5),
    }
    return Golden(MPMATH, cases)
