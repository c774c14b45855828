"""The golden values of schedule-free."""

import numpy
import optax
from golden import Case, Golden
from runs import curvature_of, inputs
from with_optax import OPTAX


def path(case: Case) -> list[list[float]]:
    """The rate is set before each step.

    Given a schedule instead, optax weighs each z by the rate of the step after it, which a rule
    that is told one rate at a time cannot know.
    """
    beta1, beta2, eps, decay = case["settings"]
    optimizer = optax.inject_hyperparams(optax.contrib.schedule_free_adamw)(
        0.0, b1=beta1, b2=beta2, eps=eps, weight_decay=decay
    )
    theta = numpy.array(case["start"], dtype=float)
    state = optimizer.init(theta)
    steps = []
    for rate, slope in zip(case["rates"], case["slopes"], strict=True):
        state.hyperparams["learning_rate"] = rate
        change, state = optimizer.update(
            numpy.array(curvature_of(case)) @ theta + numpy.array(slope), state, theta
        )
        theta = theta + change
        steps.append(theta.tolist())
    return steps


def golden() -> Golden:
    cases = inputs(
        simple=[0.5, 0.75, 1e-08, 0.5], usual=[0.85, 0.99, 1e-08, 0.1], odd=[0.37, 0.93, 0.3, 0.6]
    )
    # A warm-up from 0, in which the first weights are 0 / 0.
    cases["coupled"]["rates"] = [0.0, 0.0, 0.1, 0.2, 0.3, 0.05, 0.0, 0.25]
    return Golden(OPTAX, {name: case | {"path": path(case)} for name, case in cases.items()})
