"""The golden values of decay."""

import mpmath
from golden import Case, Golden
from mpmath import mpf
from oracles import MPMATH


def golden() -> Golden:
    def case(rate: float, steps: list[int]) -> Case:
        return {
            "rate": rate,
            "inverseRoot": [float(rate / mpmath.sqrt(t)) for t in steps],
            "inverse": [float(mpf(rate) / t) for t in steps],
        }

    return Golden(MPMATH, {"long": case(0.37, [*range(1, 301)])})
