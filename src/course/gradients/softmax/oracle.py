"""The golden values of softmax."""

from golden import Case, Golden
from losses import derived
from torch.nn.functional import cross_entropy


def golden() -> Golden:
    x = [[0.5, -1.2], [2.1, 0.3], [-1.4, 0.8], [0.2, 2.5], [-0.9, -0.4]]
    cases: dict[str, Case] = {
        "worked": {"x": [[1, 2]], "y": [2], "theta": [1, 0, 0, 1, 2, -1], "classes": 3},
        "tall": {
            "x": x,
            "y": [1, 0, 3, 2, 1],
            "theta": [1.1, -0.8, 0.3, 0.5, -1.3, 0.2, 0, 0.9],
            "classes": 4,
        },
        "extreme": {
            "x": [[1], [1], [-1], [0.001]],
            "y": [0, 1, 2, 1],
            "theta": [3100, 1100, 2000],
            "classes": 3,
        },
    }
    for case in cases.values():
        case["with"] = f"{case['classes']} classes"
    return derived(
        lambda theta, x, y, case: cross_entropy(x @ theta.reshape(case["classes"], -1).T, y.long()),
        cases,
    )
