"""The golden values of torch-rmsprop."""

import torch
from golden import Golden
from optimizers import by_pytorch
from runs import inputs


def golden() -> Golden:
    cases = inputs(simple=[0.75, 1e-8], usual=[0.99, 1e-8], odd=[0.62, 0.3])
    return by_pytorch(lambda p, gamma, eps: torch.optim.RMSprop(p, alpha=gamma, eps=eps), cases)
