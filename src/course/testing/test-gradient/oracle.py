"""The golden values of the code that test-gradient tests."""

from golden import Golden
from losses import evaluate


def golden() -> Golden:
    return evaluate(lambda predictions, y: (predictions - y).cosh().log().mean())
