"""The golden values of bold-driver."""

from itertools import pairwise

from golden import Case, Golden
from mpmath import mpf
from oracles import MPMATH


def golden() -> Golden:
    def case(rate: float, losses: list[float]) -> Case:
        rates = [mpf(rate)]
        for before, after in pairwise(losses):
            rates.append(rates[-1] / 2 if after > before else rates[-1] * 11 / 10)
        return {"rate": rate, "losses": losses, "rates": [float(rate) for rate in rates]}

    return Golden(
        MPMATH,
        {
            "worked": case(1, [9, 8, 10, 7]),
            "uneven": case(0.37, [5, 6, 7, 6.5, 6.5, 9, 1, 1 + 1e-12, -2, -1]),
            "negative": case(200, [-3, -4, -2]),
        },
    )
