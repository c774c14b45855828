"""The golden values of wolfe: the rates that meet both conditions on φ = exp(u) − 3u."""

from math import exp, log

from golden import Case, Golden
from oracles import SCIPY
from scipy.optimize import brentq


def case(unit: float, c1: float, c2: float) -> Case:
    def root_of_slope(level: float) -> float:
        return float(brentq(lambda u: exp(u) - 3 - level, 0, 5, xtol=1e-15))

    fallen = brentq(lambda u: exp(u) - 3 * u - 1 + 2 * c1 * u, log(1.01), 5, xtol=1e-15)
    ends = [root_of_slope(-2 * c2), min(root_of_slope(2 * c2), fallen)]
    return {"unit": unit, "c1": c1, "c2": c2, "range": [unit * end for end in ends]}


def golden() -> Golden:
    cases = {
        "for L-BFGS": case(37, 0.0001, 0.9),
        "for conjugate gradients": case(0.047, 0.0001, 0.1),
        "cut short by the first condition": case(0.68, 0.45, 0.8),
    }
    return Golden(SCIPY, cases)
