"""The golden values of adagrad."""

from golden import Golden
from mpmath import mpf
from optimizers import Gradient, Vector, by_mpmath
from runs import inputs


def step(
    theta: Vector, state: Vector, gradient: Gradient, rate: float, epsilon: mpf
) -> tuple[Vector, Vector]:
    g = gradient(theta)
    state = state + g**2
    return theta - g * rate / (state + epsilon) ** 0.5, state


def golden() -> Golden:
    return by_mpmath(step, inputs(simple=[1e-8], usual=[1e-8], odd=[0.3]))
