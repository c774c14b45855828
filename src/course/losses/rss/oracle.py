"""The golden values of rss."""

from functools import partial

from golden import Golden
from losses import evaluate
from torch.nn.functional import mse_loss


def golden() -> Golden:
    return evaluate(partial(mse_loss, reduction="sum"))
