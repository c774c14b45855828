"""The golden values of online."""

import numpy
import torch
from golden import Case, Golden
from oracles import PYTORCH


def golden() -> Golden:
    def case(x: list[list[float]], y: list[float], rate: float) -> Case:
        theta = torch.zeros(len(x[0]), requires_grad=True)
        optimizer = torch.optim.SGD([theta])
        losses = []
        for t, (row, target) in enumerate(zip(x, y, strict=True), 1):
            optimizer.param_groups[0]["lr"] = rate / t
            optimizer.zero_grad()
            loss = (torch.tensor(row, dtype=torch.float64) @ theta - target) ** 2
            loss.backward()
            optimizer.step()
            losses.append(loss.item())
        return {"x": x, "y": y, "rate": rate, "losses": losses, "theta": theta.tolist()}

    random = numpy.random.default_rng(4)
    x, y = random.normal(size=(6, 3)).round(2).tolist(), random.normal(size=6).round(2).tolist()
    return Golden(
        PYTORCH, {"worked": case([[1, 2], [1, 0]], [2, 3], 0.25), "long": case(x, y, 0.3)}
    )
