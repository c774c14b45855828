"""The golden values of annealing."""

import mpmath
from golden import Case, Golden
from mpmath import mpf
from oracles import MPMATH


def golden() -> Golden:
    def case(rise: float, temperature: float, cooling: float) -> Case:
        chances = [mpmath.exp(-rise / (temperature * mpf(cooling) ** k)) for k in range(3)]
        settings = {"rise": rise, "temperature": temperature, "cooling": cooling}
        return settings | {"chances": [float(chance) for chance in chances]}

    return Golden(MPMATH, {"worked": case(1, 2, 0.5), "other": case(0.15, 0.3, 0.7)})
