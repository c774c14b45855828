"""The golden values of tensors."""

from collections.abc import Callable

import torch
from golden import Case, Golden
from oracles import PYTORCH
from torch.nn.functional import cross_entropy

Matrix = list[list[float]]


def leaf(values: Matrix) -> torch.Tensor:
    return torch.tensor(values, dtype=torch.float64, requires_grad=True)


def shares(result: torch.Tensor, above: Matrix, inputs: dict[str, torch.Tensor]) -> Case:
    found = torch.autograd.grad(result, list(inputs.values()), torch.tensor(above).double())
    return {name: tensor.tolist() for name, tensor in inputs.items()} | {
        f"{name}'s": gradient.tolist() for name, gradient in zip(inputs, found, strict=True)
    }


def case(operation: Callable[..., torch.Tensor], above: Matrix, **values: Matrix) -> Case:
    inputs = {name: leaf(matrix) for name, matrix in values.items()}
    return shares(operation(*inputs.values()), above, inputs) | {"result's": above}


def softmax(logits: Matrix, labels: list[int], above: float) -> Case:
    def loss(z: torch.Tensor) -> torch.Tensor:
        return cross_entropy(z, torch.tensor(labels)).reshape(1, 1)

    return case(loss, [[above]], a=logits) | {"labels": labels}


def tape() -> Case:
    w, b, labels = leaf([[0.7, -1.1], [0.4, 0.9]]), leaf([[0.3, 0.2]]), [1, 0]
    loss = cross_entropy((w @ w + b).relu() @ w, torch.tensor(labels)).reshape(1, 1)
    return shares(loss, [[1]], {"w": w, "b": b}) | {"labels": labels, "loss": loss.item()}


def golden() -> Golden:
    a, above = [[1.3, -0.7, 0], [-2.1, 0.4, 1.9]], [[0.6, 1.7, -0.9], [-1.4, -0.3, 2.2]]
    square = [[0.8, -1.2], [2.3, 0.5]]
    cases = {
        "product, square": case(torch.matmul, [[0.3, -1.7], [1.1, 0.9]], a=square, b=square[::-1]),
        "product, wide": case(torch.matmul, above[:1], a=[[0.9, -1.6]], b=a),
        "bias": case(torch.add, above, a=a, b=[[0.2, -0.8, 1.1]]),
        "relu": case(torch.relu, above, a=a),
        "softmaxLoss, one row": softmax([[0.3, -1.2]], [0], 1),
        "softmaxLoss": softmax(a, [2, 0], -1.7),
        "softmaxLoss, huge": softmax(
            [[9000.5, 9001.2, -9500], [-8000, -8001.3, -7999.6]], [2, 1], 1
        ),
        "tape": tape(),
    }
    return Golden(PYTORCH, cases)
