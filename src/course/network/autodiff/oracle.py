"""The golden values of autodiff."""

import torch
from golden import Case, Golden
from oracles import PYTORCH

PLUS, TIMES, TANH = range(3)


def case(*program: list[int]) -> Case:
    """Each line is an operation and two places. Places 0 to 2 are a, b and c; results follow."""
    at = torch.tensor([0.5, -3, 2], requires_grad=True)
    nodes = list(at)
    for operation, first, second in program:
        a, b = nodes[first], nodes[second]
        nodes.append([a + b, a * b, a.tanh()][operation])
    nodes[-1].backward()
    assert at.grad is not None
    return {"at": at.tolist(), "program": program, "gradient": at.grad.tolist()}


def golden() -> Golden:
    cases = {
        "a + b": case([PLUS, 0, 1]),
        "a × b": case([TIMES, 0, 1]),
        "tanh a": case([TANH, 0, 0]),
        "tanh(a × b + c)": case([TIMES, 0, 1], [PLUS, 3, 2], [TANH, 4, 4]),
        "a × a": case([TIMES, 0, 0]),
        "u × (u + b), where u = a × b": case([TIMES, 0, 1], [PLUS, 3, 1], [TIMES, 3, 4]),
        "(u + b) × u, where u = a × b": case([TIMES, 0, 1], [PLUS, 3, 1], [TIMES, 4, 3]),
    }
    return Golden(PYTORCH, cases)
