"""The golden values of standardize."""

import numpy
from golden import Case, Golden
from oracles import SKLEARN
from sklearn.preprocessing import StandardScaler


def case(x: list[list[float]], others: list[list[float]]) -> Case:
    scaler = StandardScaler().fit(x)

    def with_ones(rows: object) -> list[list[float]]:
        return [[*row, 1] for row in numpy.array(rows).tolist()]

    return {
        "x": with_ones(x),
        "y": [0] * len(x),
        "scaled": with_ones(scaler.transform(x)),
        "others": with_ones(others),
        "others scaled": with_ones(scaler.transform(others)),
    }


def golden() -> Golden:
    awkward = [[0.1, 3e-13, 1e6 + 0.1], [0.1, -1e-13, 1e6 + 0.7], [0.1, 7e-13, 1e6 - 0.3]]
    cases = {
        "awkward": case(awkward, [[0.6, 0, 1e6], [0.1, 1e-13, 1e6 + 2]]),
    }
    return Golden(SKLEARN, cases)
