"""The golden values of sparse-adam."""

import numpy
import torch
from golden import Golden
from optimizers import by_pytorch
from runs import inputs


def sparse_adam(
    p: list[torch.Tensor], beta1: float, beta2: float, eps: float
) -> torch.optim.Optimizer:
    """PyTorch takes only sparse gradients. to_sparse leaves out the entries that are 0."""

    def drop_zeros(*_: object) -> None:
        p[0].grad = p[0].grad.to_sparse()

    optimizer = torch.optim.SparseAdam(p, betas=(beta1, beta2), eps=eps)
    optimizer.register_step_pre_hook(drop_zeros)
    return optimizer


def golden() -> Golden:
    cases = inputs(simple=[0.5, 0.75, 1e-08], usual=[0.85, 0.99, 1e-08], odd=[0.37, 0.93, 0.3])
    cases["worked"]["slopes"] = [[2], [0], [-1]]
    random = numpy.random.default_rng(5)
    for name in ("several", "rates", "long"):
        slopes = numpy.array(cases[name]["slopes"])
        cases[name]["slopes"] = numpy.where(random.random(slopes.shape) < 0.3, 0, slopes).tolist()
    return by_pytorch(sparse_adam, cases)
