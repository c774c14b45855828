"""The golden values of sgd."""

import torch
from golden import Golden
from optimizers import by_pytorch
from runs import inputs


def golden() -> Golden:
    cases = inputs(simple=[], usual=[], odd=[])
    return by_pytorch(lambda p: torch.optim.SGD(p), cases)
