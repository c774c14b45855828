"""The golden values of lbfgs."""

import numpy
import torch
from golden import Case, Golden
from oracles import PYTORCH
from scipy.linalg import solve


def pairs() -> Case:
    """By the BFGS update of the whole Hessian, which the two loops never form."""
    s = numpy.array([[1, 0, 0], [0.5, -1, 2], [-1, 0.25, 1], [2, 1, -0.5]])
    y = numpy.array([[2, 1, 0], [1, -3, 1.5], [-2.5, 1, 0.5], [3, 4, -1]])
    gradient = [4, -2, 1]
    directions = [gradient]
    for count in range(1, len(s) + 1):
        hessian = numpy.eye(3) * (y[count - 1] @ y[count - 1]) / (s[count - 1] @ y[count - 1])
        for k in range(max(0, count - 2), count):
            bent = hessian @ s[k]
            hessian += numpy.outer(y[k], y[k]) / (s[k] @ y[k]) - numpy.outer(bent, bent) / (
                s[k] @ bent
            )
        directions.append(solve(hessian, gradient).tolist())
    return {"s": s.tolist(), "y": y.tolist(), "gradient": gradient, "directions": directions}


def run(memory: int, rates: list[float], slopes: list[list[float]]) -> Case:
    start, curvature = [1, -1, 2], [[2, 1, 0], [1, 3, -1], [0, -1, 1]]
    theta = torch.tensor(start, dtype=torch.float64)
    lbfgs = torch.optim.LBFGS(
        [theta], max_iter=1, history_size=memory, tolerance_grad=0, tolerance_change=0
    )
    path: list[list[float]] = []
    for rate, slope in zip(rates, slopes, strict=True):
        theta.grad = torch.tensor(curvature, dtype=torch.float64) @ theta + torch.tensor(slope)
        # PyTorch shortens its first step by the sum of the gradient's sizes, which this undoes.
        lbfgs.param_groups[0]["lr"] = rate * (1 if path else max(1, theta.grad.abs().sum().item()))
        lbfgs.step(lambda: 0.0)
        path.append(theta.tolist())
    return {
        "memory": memory,
        "start": start,
        "curvature": curvature,
        "rates": rates,
        "slopes": slopes,
        "path": path,
    }


def golden() -> Golden:
    still: list[float] = [1, -2, 0.5]
    # The jump in the slope makes one pair curve downwards.
    jumping: list[list[float]] = [still, still, [-9, -30, 20], [-9, -30, 20], [-9, -30, 20]]
    cases = {
        "pairs": pairs(),
        "worked": run(2, [0.1, 0.5, 1, 0.3, 1], [still] * 5),
        "skipping": run(3, [0.1, 0.5, 0.5, 0.5, 0.5], jumping),
        "long": run(1, [0.01] * 300, [still] * 300),
    }
    return Golden(PYTORCH, cases)
