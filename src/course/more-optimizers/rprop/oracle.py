"""The golden values of rprop."""

import torch
from golden import Golden
from optimizers import by_pytorch
from runs import inputs


def golden() -> Golden:
    cases = inputs(simple=[0.5, 2, 0.01, 1], usual=[0.5, 1.2, 1e-6, 50], odd=[0.37, 1.7, 0.05, 0.2])
    return by_pytorch(
        lambda p, down, up, least, most: torch.optim.Rprop(
            p, etas=(down, up), step_sizes=(least, most)
        ),
        cases,
    )
