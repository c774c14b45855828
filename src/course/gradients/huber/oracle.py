"""The golden values of huber."""

from golden import Case, Golden
from losses import derived
from torch.nn.functional import huber_loss


def golden() -> Golden:
    x = [[0.5, -1.2], [2.1, 0.3], [-1.4, 0.8], [0.2, 2.5], [-0.9, -0.4]]
    cases: dict[str, Case] = {
        "worked": {"x": [[1, 2], [3, 0]], "y": [3, 1], "theta": [2, 1], "delta": 2},
        "tall": {"x": x, "y": [2.1, -3, 4, -2.4, -0.1], "theta": [1.1, -0.8], "delta": 0.7},
        "extreme": {"x": x, "y": [1e9, -1e6, 0, 1, 2], "theta": [1.1, -0.8], "delta": 3},
    }
    for case in cases.values():
        case["with"] = f"δ = {case['delta']}"
    return derived(lambda theta, x, y, case: huber_loss(x @ theta, y, delta=case["delta"]), cases)
