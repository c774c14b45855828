"""The golden values of the code that test-branches tests."""

import numpy
import torch
from golden import Case, Golden
from oracles import PYTORCH


def golden() -> Golden:
    random = numpy.random.default_rng(1)

    def case(factor: float, patience: int, floor: float) -> Case:
        # Whole numbers, so that there are ties.
        losses = (random.integers(0, 6, size=40) + numpy.arange(40, 0, -1) // 4).tolist()
        optimizer = torch.optim.SGD([torch.zeros(1, requires_grad=True)], lr=1)
        schedule = torch.optim.lr_scheduler.ReduceLROnPlateau(
            optimizer, factor=factor, patience=patience, threshold=0, min_lr=floor, eps=0
        )
        rates = []
        for loss in losses:
            schedule.step(loss)
            rates.append(optimizer.param_groups[0]["lr"])
        settings = {"factor": factor, "patience": patience, "floor": floor}
        return settings | {"losses": losses, "rates": rates}

    return Golden(PYTORCH, {"hasty": case(0.7, 0, 0.01), "patient": case(0.5, 2, 0.05)})
