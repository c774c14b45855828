"""The golden values of muon."""

import mpmath
import numpy
import torch
from golden import Case, Golden
from optimizers import Gradient, Vector, mpmath_path
from oracles import MPMATH


def orthogonalized(entries: Vector) -> Vector:
    """By the singular values, to each of which a round applies one polynomial."""
    matrix = mpmath.matrix(entries.tolist())
    u, values, v = mpmath.svd_r(matrix / max(mpmath.mnorm(matrix, "f"), 1e-7))
    for _ in range(5):
        values = values.apply(lambda s: 3.4445 * s - 4.7750 * s**3 + 2.0315 * s**5)
    return numpy.array((u * mpmath.diag(values) * v).tolist())


def run(rows: int, columns: int, mu: float, steps: int) -> Case:
    def step(
        theta: Vector, buffer: Vector, gradient: Gradient, rate: float, mu: float
    ) -> tuple[Vector, Vector]:
        g = gradient(theta)
        buffer = mu * buffer + (1 - mu) * g
        direction = orthogonalized((mu * buffer + (1 - mu) * g).reshape(rows, columns)).ravel()
        return theta - direction * rate * mpmath.sqrt(max(1, rows / columns)), buffer

    random = numpy.random.default_rng(7)
    slopes = random.normal(0, 2, size=(steps, rows * columns)).round(2).tolist()
    rates = [(0.1, 0.3, 0.05)[t % 3] for t in range(steps)]
    case: Case = {
        "shape": [rows, columns],
        "settings": [mu],
        "start": [1] * (rows * columns),
        "rates": rates,
        "slopes": slopes,
    }
    case["path"] = list(mpmath_path(step, case))
    expect_pytorch_to_agree(case)
    return case


def expect_pytorch_to_agree(case: Case) -> None:
    """PyTorch orthogonalizes in bfloat16, which has under three digits."""
    theta = torch.ones(case["shape"])
    muon = torch.optim.Muon([theta], momentum=case["settings"][0], weight_decay=0)
    gaps = []
    moves = numpy.diff([case["start"], *case["path"]], axis=0)
    for rate, slope, move in zip(case["rates"], case["slopes"], moves, strict=True):
        before = theta.clone()
        muon.param_groups[0]["lr"] = rate
        theta.grad = torch.tensor(slope).reshape(theta.shape)
        muon.step()
        gaps.append(
            numpy.linalg.norm((theta - before).ravel().numpy() - move) / numpy.linalg.norm(move)
        )
    print(f"PyTorch's steps differ by {numpy.median(gaps):.1%}, and at most {max(gaps):.1%}")
    assert numpy.median(gaps) < 0.05


def golden() -> Golden:
    matrices: dict[str, list[list[float]]] = {
        "wide": [[1, -2, 0.5], [3, 0.25, 1]],
        "tall": [[1, 2], [-0.5, 0.1], [7, 3]],
        "tiny": [[3e-9, 1e-9]],
        "zero": [[0, 0], [0, 0]],
    }
    cases: dict[str, Case] = {
        name: {
            "matrix": matrix,
            "orthogonalized": orthogonalized(numpy.array(matrix, dtype=float))
            .astype(float)
            .tolist(),
        }
        for name, matrix in matrices.items()
    }
    runs = {
        "wide run": run(2, 3, 0.5, 4),
        "tall run": run(3, 2, 0.7, 4),
        "long run": run(2, 2, 0.8, 300),
    }
    return Golden(MPMATH, cases | runs)
