"""The golden values of challenge."""

import numpy
from golden import Golden
from oracles import NUMPY


def golden() -> Golden:
    random = numpy.random.default_rng(1)
    x = random.normal(size=(16, 8)).round(1)
    y = (x @ random.normal(size=8) + random.normal(size=16)).round(1)
    theta = numpy.linalg.lstsq(x, y)[0]
    return Golden(
        NUMPY, {"least squares": {"x": x.tolist(), "y": y.tolist(), "theta": theta.tolist()}}
    )
