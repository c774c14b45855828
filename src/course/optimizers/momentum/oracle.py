"""The golden values of momentum."""

from golden import Golden
from mpmath import mpf
from optimizers import Gradient, Vector, by_mpmath
from runs import inputs


def step(
    theta: Vector, state: Vector, gradient: Gradient, rate: float, gamma: mpf
) -> tuple[Vector, Vector]:
    g = gradient(theta)
    state = state * gamma + g * rate
    return theta - state, state


def golden() -> Golden:
    return by_mpmath(step, inputs(simple=[0.5], usual=[0.9], odd=[0.37]))
