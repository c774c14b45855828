"""The golden values of asgd: PyTorch's parameter, and its running average."""

import torch
from golden import Case, Golden
from optimizers import torch_path
from oracles import PYTORCH
from runs import inputs


def followed(case: Case) -> Case:
    made: list[torch.optim.Optimizer] = []

    def make(p: list[torch.Tensor], lambd: float, alpha: float, t0: float) -> torch.optim.Optimizer:
        made.append(torch.optim.ASGD(p, lambd=lambd, alpha=alpha, t0=t0))
        return made[0]

    path, averages = [], []
    for theta in torch_path(make, case):
        (state,) = made[0].state.values()
        path.append(theta)
        averages.append(state["ax"].tolist())
    return case | {"path": path, "averages": averages}


def golden() -> Golden:
    cases = inputs(simple=[1, 1, 0], usual=[1e-4, 0.75, 100], odd=[0.37, 0.6, 1.5])
    return Golden(PYTORCH, {name: followed(case) for name, case in cases.items()})
