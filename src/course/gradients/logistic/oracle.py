"""The golden values of logistic."""

from golden import Case, Golden
from losses import derived
from torch.nn.functional import binary_cross_entropy_with_logits


def golden() -> Golden:
    x = [[0.5, -1.2], [2.1, 0.3], [-1.4, 0.8], [0.2, 2.5], [-0.9, -0.4]]
    cases: dict[str, Case] = {
        "worked": {"x": [[1, -2], [1, 0]], "y": [0, 1], "theta": [2, 1]},
        "tall": {"x": x, "y": [1, 0, 0, 1, 1], "theta": [1.1, -0.8]},
        "extreme": {"x": [[1], [1], [-1], [-1], [0.03]], "y": [1, 0, 1, 0, 0], "theta": [1100]},
    }
    return derived(lambda theta, x, y, _: binary_cross_entropy_with_logits(x @ theta, y), cases)
