"""The golden values of torch-adagrad."""

import torch
from golden import Golden
from optimizers import by_pytorch
from runs import inputs


def golden() -> Golden:
    cases = inputs(simple=[1e-8], usual=[1e-10], odd=[0.3])
    return by_pytorch(lambda p, eps: torch.optim.Adagrad(p, eps=eps), cases)
