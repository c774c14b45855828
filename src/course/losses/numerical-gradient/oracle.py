"""The golden values of numerical-gradient."""

from golden import Case, Golden
from mpmath import mpf
from oracles import MPMATH


def golden() -> Golden:
    def loss(theta: list[mpf]) -> mpf:
        return theta[0] ** 3 + theta[0] * theta[1] ** 2

    def case(theta: list[float], h: float) -> Case:
        def at(j: int, by: float) -> mpf:
            return loss([mpf(entry) + by * (j == k) for k, entry in enumerate(theta)])

        return {
            "theta": theta,
            "h": h,
            "forward": [float((at(j, h) - at(j, 0)) / h) for j in range(2)],
            "central": [float((at(j, h) - at(j, -h)) / (2 * h)) for j in range(2)],
        }

    return Golden(MPMATH, {"fine": case([-0.7, 1.3], 0.001)})
