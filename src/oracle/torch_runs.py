"""Runs PyTorch's optimizers: python src/oracle/torch_runs.py"""

from collections.abc import Callable

import torch
from golden import Case, Golden
from library_runs import FOLDER, GRADIENTS, MOMENTUM
from oracles import PYTORCH


def torch_run(make: Callable[..., torch.optim.Optimizer], decays: bool = False) -> Case:
    theta = torch.zeros(1, requires_grad=True)
    optimizer = make([theta])
    first_rate = optimizer.param_groups[0]["lr"]
    path = []
    for step, gradient in enumerate(GRADIENTS, 1):
        optimizer.param_groups[0]["lr"] = first_rate / step if decays else first_rate
        theta.grad = torch.tensor([gradient])
        optimizer.step()
        path.append(theta.item())
    return {"gradients": GRADIENTS, "path": path}


def main() -> None:
    sgd = torch.optim.SGD
    cases = {
        "PyTorch sgd": torch_run(sgd),
        "PyTorch momentum": torch_run(lambda p: sgd(p, momentum=MOMENTUM), decays=True),
        "PyTorch nesterov": torch_run(
            lambda p: sgd(p, momentum=MOMENTUM, nesterov=True), decays=True
        ),
        "PyTorch adagrad": torch_run(torch.optim.Adagrad),
        "PyTorch rmsprop": torch_run(torch.optim.RMSprop),
        "PyTorch adadelta": torch_run(torch.optim.Adadelta),
        "PyTorch adam": torch_run(torch.optim.Adam),
    }
    Golden(PYTORCH, cases).write(FOLDER / "PyTorch.json")


if __name__ == "__main__":
    main()
