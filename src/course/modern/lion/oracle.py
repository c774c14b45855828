"""The golden values of lion."""

import numpy
import optax
from golden import Case, Golden
from runs import curvature_of, inputs
from with_optax import OPTAX


def path(case: Case) -> list[list[float]]:
    beta1, beta2, decay = case["settings"]
    lion = optax.lion(lambda done: case["rates"][done], beta1, beta2, weight_decay=decay)
    theta = numpy.array(case["start"], dtype=float)
    state = lion.init(theta)
    steps = []
    for slope in case["slopes"]:
        change, state = lion.update(
            numpy.array(curvature_of(case)) @ theta + numpy.array(slope), state, theta
        )
        theta = theta + change
        steps.append(theta.tolist())
    return steps


def golden() -> Golden:
    cases = inputs(simple=[0.5, 0.75, 0.5], usual=[0.85, 0.97, 0.1], odd=[0.37, 0.81, 0.6])
    return Golden(OPTAX, {name: case | {"path": path(case)} for name, case in cases.items()})
