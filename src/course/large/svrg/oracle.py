"""The golden values of svrg."""

from golden import Case, Golden
from optimizers import exact
from oracles import MPMATH


def case(
    x: list[list[float]], y: list[float], theta: list[float], batches: list[list[int]], rate: float
) -> Case:
    """On the MSE, the two gradients of a batch differ by its own curvature times θ − s."""
    rows, snapshot = exact(x), exact(theta)
    full = 2 * rows.T @ (rows @ snapshot - exact(y)) / len(y)
    offset, path = snapshot * 0, []
    for batch in batches:
        offset = offset - rate * (2 * rows[batch].T @ (rows[batch] @ offset) / len(batch) + full)
        path.append([float(entry) for entry in snapshot + offset])
    return {"x": x, "y": y, "theta": theta, "batches": batches, "rate": rate, "path": path}


def golden() -> Golden:
    x = [[0.5, -1.2], [2.1, 0.3], [-1.4, 0.8], [0.2, 2.5], [-0.9, -0.4]]
    cases = {
        "longer": case(
            x, [2.1, -3, 4, -2.4, -0.1], [1.1, -0.8], [[3, 1], [0], [4, 2, 0], [1], [1, 4]], 0.07
        ),
    }
    return Golden(MPMATH, cases)
