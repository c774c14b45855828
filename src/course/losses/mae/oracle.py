"""The golden values of mae."""

from golden import Golden
from losses import evaluate
from torch.nn.functional import l1_loss


def golden() -> Golden:
    return evaluate(l1_loss)
