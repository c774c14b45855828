"""The golden values of stochastic."""

from batching import every_batch
from golden import Golden
from oracles import PYTORCH


def golden() -> Golden:
    return Golden(PYTORCH, {"worked": every_batch(1)})
