"""The golden values of training-loop."""

import torch
from golden import Case, Golden
from oracles import PYTORCH
from torch.nn.functional import mse_loss


def train(case: Case) -> Case:
    """Runs SGD at the rate η/t on batches taken in turn from a list."""
    x, y = (torch.tensor(case[key], dtype=torch.float64) for key in ("x", "y"))
    theta = torch.zeros(x.shape[1], requires_grad=True)
    optimizer = torch.optim.SGD([theta], lr=case["rate"])
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda done: 1 / (done + 1))
    losses = [mse_loss(x @ theta, y).item()]
    reason = "OUT_OF_STEPS"
    while reason == "OUT_OF_STEPS" and len(losses) <= case["maxSteps"]:
        rows = case["batches"][(len(losses) - 1) % len(case["batches"])]
        optimizer.zero_grad()
        mse_loss(x[rows] @ theta, y[rows]).backward()
        optimizer.step()
        schedule.step()
        losses.append(mse_loss(x @ theta, y).item())
        if not losses[-1] <= case["lossLimit"]:
            reason = "DIVERGED"
        elif abs(losses[-1] - losses[-2]) < case["tolerance"]:
            reason = "CONVERGED"
    return case | {"theta": theta.tolist(), "reason": reason, "steps": len(losses) - 1}


def golden() -> Golden:
    base: Case = {
        "x": [[1, 0], [1, 1], [1, 2]],
        "y": [1, 2, 6],
        "batches": [[0], [1, 2], [2, 0]],
        "rate": 0.25,
        "maxSteps": 100,
        "tolerance": 0,
        "lossLimit": 1e6,
    }
    changes: dict[str, Case] = {
        "settles": {"tolerance": 0.01},
        "explodes": {"rate": 30},
    }
    return Golden(PYTORCH, {name: train(base | change) for name, change in changes.items()})
