"""Runs optax's optimizers, in environment-optax.yml: python src/oracle/optax_runs.py"""

import jax
import optax
from golden import Case, Golden
from library_runs import FOLDER, GRADIENTS, MOMENTUM, REQUIRED_RATE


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

    cases = {
        "optax sgd": optax_run(optax.sgd(REQUIRED_RATE)),
        "optax momentum": optax_run(optax.sgd(decaying, MOMENTUM)),
        "optax nesterov": optax_run(optax.sgd(decaying, MOMENTUM, nesterov=True)),
        "optax adagrad": optax_run(optax.adagrad(REQUIRED_RATE)),
        "optax rmsprop": optax_run(optax.rmsprop(REQUIRED_RATE)),
        "optax adadelta": optax_run(optax.adadelta(1.0)),
        "optax adam": optax_run(optax.adam(REQUIRED_RATE)),
    }
    Golden(f"optax {optax.__version__}", cases).write(FOLDER / "optax.json")


if __name__ == "__main__":
    main()
