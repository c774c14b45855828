"""Runs optax's optimizers, in environment-optax.yml: python src/oracle/optax_runs.py"""

from collections.abc import Callable
from functools import partial

import jax
import optax
from library_runs import MOMENTUM, OTHER, REQUIRED_RATE, falling, record
from with_optax import OPTAX

BETAS = {"b1": OTHER["β₁"], "b2": OTHER["β₂"]}
ADAM = BETAS | {"eps": OTHER["ε"]}
OPTIMIZERS: dict[str, tuple[Callable[..., optax.GradientTransformation], dict[str, float]]] = {
    "sgd": (optax.sgd, {}),
    "momentum": (partial(optax.sgd, momentum=MOMENTUM), {"momentum": OTHER["μ"]}),
    "nesterov": (partial(optax.sgd, momentum=MOMENTUM, nesterov=True), {"momentum": OTHER["μ"]}),
    "adagrad": (optax.adagrad, {"eps": OTHER["ε"]}),
    "rmsprop": (optax.rmsprop, {"decay": OTHER["γ"], "eps": OTHER["ε"]}),
    "adadelta": (optax.adadelta, {"rho": OTHER["γ"], "eps": OTHER["ε"]}),
    "adam": (optax.adam, ADAM),
    "adamw": (optax.adamw, ADAM | {"weight_decay": OTHER["λ"]}),
    "amsgrad": (optax.amsgrad, ADAM),
    "adamax": (optax.adamax, ADAM),
    "nadam": (optax.nadam, ADAM),
    "radam": (optax.radam, ADAM),
    "lion": (optax.lion, BETAS | {"weight_decay": OTHER["λ"]}),
}


def run(name: str, gradients: list[float], settings: dict[str, float] | None) -> list[float]:
    make, others = OPTIMIZERS[name]
    # With no rate, optax's Adadelta would not turn its steps downhill.
    usual = 1.0 if name == "adadelta" else REQUIRED_RATE
    optimizer = make(lambda done: falling(int(done)), **others) if settings else make(usual)
    theta = jax.numpy.zeros(1)
    state = optimizer.init(theta)
    path = []
    for gradient in gradients:
        change, state = optimizer.update(jax.numpy.array([gradient]), state, theta)
        theta = optax.apply_updates(theta, change)
        path.append(float(theta[0]))
    return path


if __name__ == "__main__":
    record("optax", OPTAX.split()[1], list(OPTIMIZERS), run)
