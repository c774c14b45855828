"""The golden values of mirror-descent. mpmath's numbers do not overflow."""

import mpmath
from golden import Case, Golden
from oracles import MPMATH


def case(p: list[float], g: list[float], rate: float) -> Case:
    weights = [a * mpmath.exp(-mpmath.mpf(rate) * b) for a, b in zip(p, g, strict=True)]
    return {"p": p, "g": g, "rate": rate, "x": [float(w / sum(weights)) for w in weights]}


def golden() -> Golden:
    cases = {
        "usual": case([0.15, 0.6, 0.25], [-1.3, 0.7, 2.1], 0.45),
        "usual, with one entry": case([1], [3.7], 1.3),
        "huge and negative": case([0.3, 0.45, 0.25], [-4000.3, -3999.9, 2500], 2.4),
        "huge and positive": case([0.35, 0.65], [9000.7, 9001.9], 1.1),
        "tiny": case([1e-300, 0.4, 0.6], [-690.3, 0.2, 1.1], 1),
        "tiny, and a 0 with the best gradient": case([0, 0.3, 0.7], [-5000, 1.4, 0.9], 1.7),
    }
    return Golden(MPMATH, cases)
