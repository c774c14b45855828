"""The golden values of torch-nesterov."""

import torch
from golden import Golden
from optimizers import by_pytorch
from runs import inputs


def golden() -> Golden:
    cases = inputs(simple=[0.5], usual=[0.9], odd=[0.37])
    return by_pytorch(lambda p, mu: torch.optim.SGD(p, momentum=mu, nesterov=True), cases)
