"""The golden values of mse."""

from golden import Golden
from losses import evaluate
from torch.nn.functional import mse_loss


def golden() -> Golden:
    return evaluate(mse_loss)
