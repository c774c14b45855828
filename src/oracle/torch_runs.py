"""Runs PyTorch's optimizers: python src/oracle/torch_runs.py"""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from library_runs import MOMENTUM, OTHER, falling, record
from torch import optim

BETAS = {"betas": (OTHER["β₁"], OTHER["β₂"]), "eps": OTHER["ε"]}
OPTIMIZERS: dict[str, tuple[Callable[..., optim.Optimizer], dict[str, Any]]] = {
    "sgd": (optim.SGD, {}),
    "momentum": (partial(optim.SGD, momentum=MOMENTUM), {"momentum": OTHER["μ"]}),
    "nesterov": (partial(optim.SGD, momentum=MOMENTUM, nesterov=True), {"momentum": OTHER["μ"]}),
    "adagrad": (optim.Adagrad, {"eps": OTHER["ε"]}),
    "rmsprop": (optim.RMSprop, {"alpha": OTHER["γ"], "eps": OTHER["ε"]}),
    "adadelta": (optim.Adadelta, {"rho": OTHER["γ"], "eps": OTHER["ε"]}),
    "adam": (optim.Adam, BETAS),
    "adamw": (optim.AdamW, BETAS | {"weight_decay": OTHER["λ"]}),
    "amsgrad": (partial(optim.Adam, amsgrad=True), BETAS),
    "adamax": (optim.Adamax, BETAS),
    "nadam": (optim.NAdam, BETAS | {"momentum_decay": OTHER["ψ"]}),
    "radam": (optim.RAdam, BETAS),
}


def run(name: str, gradients: list[float], settings: dict[str, float] | None) -> list[float]:
    theta = torch.zeros(1)
    make, others = OPTIMIZERS[name]
    optimizer = make([theta], **(others if settings else {}))
    path = []
    for step, gradient in enumerate(gradients):
        if settings:
            optimizer.param_groups[0]["lr"] = falling(step)
        theta.grad = torch.tensor([gradient])
        optimizer.step()
        path.append(theta.item())
    return path


if __name__ == "__main__":
    torch.set_default_dtype(torch.float64)
    record("PyTorch", torch.__version__, list(OPTIMIZERS), run)
