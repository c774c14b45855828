"""The golden values of adadelta."""

import torch
from golden import Golden
from optimizers import by_pytorch
from runs import inputs


def golden() -> Golden:
    cases = inputs(simple=[0.75, 1], usual=[0.9, 1e-6], odd=[0.62, 0.3])
    return by_pytorch(lambda p, gamma, eps: torch.optim.Adadelta(p, rho=gamma, eps=eps), cases)
