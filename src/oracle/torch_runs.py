"""Runs PyTorch's and optax's optimizers, to confirm the rules that the docs ascribe to them.

Each runs at its own defaults, given only what it requires. The two kinds of momentum run at a
changing rate, which is what tells their forms apart.

python src/oracle/dialects.py
"""

from collections.abc import Callable
from pathlib import Path

import jax
import optax
import torch
from golden import PYTORCH, Case, Golden

FILE = Path(__file__).parents[1] / "test" / "resources" / "library-runs.json"
GRADIENTS = [1e-6, -3e-4, 2.0, 0.0, -0.5]
REQUIRED_RATE = 0.1
MOMENTUM = 0.9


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


def optax_run(optimizer: optax.GradientTransformation) -> Case:
    theta = jax.numpy.zeros(1)
    state = optimizer.init(theta)
    path = []
    for gradient in GRADIENTS:
        change, state = optimizer.update(jax.numpy.array([gradient]), state, theta)
        theta = optax.apply_updates(theta, change)
        path.append(float(theta[0]))
    return {"gradients": GRADIENTS, "path": path}


def main() -> None:
    jax.config.update("jax_enable_x64", True)

    def decaying(done: int) -> float:
        return REQUIRED_RATE / float(done + 1)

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
        "optax sgd": optax_run(optax.sgd(REQUIRED_RATE)),
        "optax momentum": optax_run(optax.sgd(decaying, MOMENTUM)),
        "optax nesterov": optax_run(optax.sgd(decaying, MOMENTUM, nesterov=True)),
        "optax adagrad": optax_run(optax.adagrad(REQUIRED_RATE)),
        "optax rmsprop": optax_run(optax.rmsprop(REQUIRED_RATE)),
        "optax adadelta": optax_run(optax.adadelta(1.0)),
        "optax adam": optax_run(optax.adam(REQUIRED_RATE)),
    }
    Golden(f"{PYTORCH}, optax {optax.__version__}", cases).write(FILE)


if __name__ == "__main__":
    main()
