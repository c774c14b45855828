"""The golden values of deep-network: every stroke without noise, and how a linear model does."""

from itertools import product

import numpy
from golden import Golden
from oracles import SKLEARN
from sklearn.linear_model import LogisticRegression

DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def golden() -> Golden:
    x, y = [], []
    for kind, row, column, ink in product(range(4), range(1, 4), range(1, 4), (1, -1)):
        image = numpy.zeros((5, 5), dtype=int)
        down, across = DIRECTIONS[kind]
        for along in (-1, 0, 1):
            image[row + along * down, column + along * across] = ink
        x.append(image.ravel().tolist())
        y.append(kind)
    linear = LogisticRegression().fit(x, y).score(x, y)
    return Golden(SKLEARN, {"every stroke": {"x": x, "y": y, "linear": linear}})
