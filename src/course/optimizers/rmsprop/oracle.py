"""The golden values of rmsprop."""

from golden import Golden
from mpmath import mpf
from optimizers import Gradient, Vector, by_mpmath
from runs import inputs


def step(
    theta: Vector, state: Vector, gradient: Gradient, rate: float, gamma: mpf, epsilon: mpf
) -> tuple[Vector, Vector]:
    g = gradient(theta)
    state = state * gamma + g**2 * (1 - gamma)
    return theta - g * rate / (state + epsilon) ** 0.5, state


def golden() -> Golden:
    return by_mpmath(step, inputs(simple=[0.75, 1e-8], usual=[0.9, 1e-8], odd=[0.62, 0.3]))
