"""The golden values of coordinate-mae."""

import mpmath
from coordinates import small_problems, sweep
from golden import Golden
from numpy.typing import NDArray
from oracles import MPMATH


def golden() -> Golden:
    def best_kink(_: mpmath.mpf, column: NDArray, r: NDArray, __: bool) -> mpmath.mpf:
        kinks = sorted(-r[i] / column[i] for i in range(len(r)) if column[i])
        return min(kinks, key=lambda delta: sum(abs(r + column * delta)), default=0)

    cases = small_problems()
    for case in cases.values():
        case["swept"] = sweep(case, best_kink)
    return Golden(MPMATH, cases)
