"""The golden values of adam."""

import torch
from golden import Golden
from optimizers import by_pytorch
from runs import inputs


def golden() -> Golden:
    cases = inputs(simple=[0.5, 0.75, 1e-8], usual=[0.9, 0.999, 1e-8], odd=[0.37, 0.81, 0.3])
    return by_pytorch(
        lambda p, beta1, beta2, eps: torch.optim.Adam(p, betas=(beta1, beta2), eps=eps), cases
    )
