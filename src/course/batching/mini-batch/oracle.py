"""The golden values of mini-batch."""

from batching import every_batch
from golden import Golden
from oracles import PYTORCH


def golden() -> Golden:
    return Golden(PYTORCH, {f"size {b}": every_batch(b) for b in (1, 2, 4)})
