"""The inputs of the optimizers' golden runs, apart from the libraries that follow them.

The gradient at step t is curvature · θ + slopes[t]. With no curvature the gradients are scripted;
with it they depend on where the optimizer asks, and on the other parameters.
"""

import numpy
from golden import Case


def inputs(simple: list[float], usual: list[float], odd: list[float]) -> dict[str, Case]:
    """Takes round settings to follow on paper, the usual ones, and odd ones with a large ε."""
    random = numpy.random.default_rng(3)
    rates = [0.1, 0.3, 0.05, 0.2, 0.0, 0.15, 0.25, 0.01]

    def slopes(steps: int, dimension: int) -> list[list[float]]:
        return random.normal(0, 2, size=(steps, dimension)).round(2).tolist()

    def case(settings: list[float], rates: list[float], slopes: list[list[float]]) -> Case:
        start = [0] * len(slopes[0])
        return {"settings": settings, "start": start, "rates": rates, "slopes": slopes}

    tiny = [[0, 1e-9, 2, 3e4], [0, -3e-9, 0, -1e4], [1, 2e-5, 0, 0], [0, 1e-12, -1, 5e3]]
    return {
        "worked": case(simple, [0.1] * 3, [[2], [4], [-1]]) | {"start": [1]},
        "several": case(odd, [0.1] * 5, slopes(5, 3)),
        "rates": case(odd, rates, slopes(8, 2)),
        "tiny": case(usual, [0.1] * 4, tiny),
        "coupled": case(odd, rates, [[1, -2, 0.5]] * 8)
        | {"start": [1, -1, 2], "curvature": [[2, 1, 0], [1, 3, -1], [0, -1, 1]]},
        "long": case(usual, [0.01] * 300, slopes(300, 1)),
    }


def curvature_of(case: Case) -> list[list[float]]:
    dimension = len(case["start"])
    return case.get("curvature", [[0] * dimension] * dimension)
