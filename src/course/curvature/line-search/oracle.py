"""The golden values of line-search."""

import jax
import numpy
import optax
from golden import Case, Golden
from with_optax import OPTAX


def rosenbrock(theta: jax.Array) -> jax.Array:
    return (1 - theta[0]) ** 2 + 100 * (theta[1] - theta[0] ** 2) ** 2


def case(theta: list[float], direction: list[float], first: float, c: float) -> Case:
    search = optax.scale_by_backtracking_linesearch(
        50, slope_rtol=c, decrease_factor=0.5, increase_factor=first, max_learning_rate=first
    )
    at = numpy.array(theta, dtype=float)
    value, gradient = jax.value_and_grad(rosenbrock)(at)
    change, _ = search.update(
        numpy.array(direction, dtype=float),
        search.init(at),
        at,
        value=value,
        grad=gradient,
        value_fn=rosenbrock,
    )
    return {
        "theta": theta,
        "direction": direction,
        "first": first,
        "c": c,
        "rate": float(change[0] / direction[0]),
    }


def golden() -> Golden:
    cases = {
        "first passes": case([-1.2, 1], [1, 0.5], 0.125, 0.0001),
        "steepest": case([-1.2, 1], [215.6, 88], 1, 0.0001),
        "demanding": case([-1.2, 1], [215.6, 88], 1, 0.9),
        "slanted": case([0.5, 2], [0.25, -3], 3, 0.4),
        "along the floor": case([0, 0], [1, 0.1], 5, 0.7),
    }
    return Golden(OPTAX, cases)
