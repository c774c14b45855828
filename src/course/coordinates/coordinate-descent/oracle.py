"""The golden values of coordinate-descent."""

from coordinates import small_problems, sweep
from golden import Golden
from oracles import MPMATH


def golden() -> Golden:
    cases = small_problems()
    for case in cases.values():
        case["rate"] = 0.25
        case["gradient"] = sweep(case, lambda _, x, r, __: -0.25 * 2 * (x @ r) / len(r))
        case["exact"] = sweep(case, lambda _, x, r, __: -(x @ r) / (x @ x) if any(x) else 0)
    return Golden(MPMATH, cases)
