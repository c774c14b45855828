"""The golden values of amsgrad."""

import torch
from golden import Golden
from optimizers import by_pytorch
from runs import inputs


def golden() -> Golden:
    cases = inputs(simple=[0.5, 0.75, 1e-08], usual=[0.85, 0.99, 1e-08], odd=[0.37, 0.81, 0.3])
    return by_pytorch(
        lambda p, beta1, beta2, eps: torch.optim.Adam(
            p, betas=(beta1, beta2), eps=eps, amsgrad=True
        ),
        cases,
    )
