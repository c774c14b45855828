"""The golden values of race."""

from collections.abc import Callable

import numpy
import torch
from golden import Case, Golden
from oracles import PYTORCH

Loss = Callable[[torch.Tensor], torch.Tensor]
STEPS = 15


def problem(name: str) -> tuple[Loss, torch.Tensor]:
    """Generates seed 1 of Circuit.java, with NumPy's own generator."""
    random = numpy.random.RandomState(1)
    if name == "SPIRALS":
        along = 0.1 + 0.9 * random.uniform(size=64)
        y = numpy.resize([1.0, -1.0], 64)
        point = 2 * along * y * numpy.exp(2j * numpy.pi * along)
        rows, targets = (
            torch.tensor(numpy.column_stack([point.real, point.imag, y * y])),
            torch.tensor(y),
        )
        start = numpy.random.RandomState(1001).normal(size=(32, 4)) * [1, 1, 1, 0.1]
        return lambda w: (
            ((rows @ w[:, :3].T).tanh() @ w[:, 3] - targets) ** 2
        ).mean(), torch.tensor(start)
    x = random.normal(size=(64, 10)) * numpy.logspace(-2, 1, 10)
    targets = torch.tensor(x @ random.normal(size=10))
    for normal in random.normal(size=(10 if name == "ROTATED" else 0, 10)):
        x = x @ (numpy.eye(10) - 2 * numpy.outer(normal, normal) / (normal @ normal))
    return lambda w: ((torch.tensor(x) @ w[0] - targets) ** 2).mean(), torch.zeros(1, 10)


def muon(theta: torch.Tensor, rate: float) -> Callable[[], object]:
    """In doubles, where PyTorch's own is in bfloat16."""
    buffer = torch.zeros_like(theta)

    def step() -> None:
        assert theta.grad is not None
        blend = theta.grad.lerp(buffer.lerp_(theta.grad, 0.05), 0.95)
        u, s, v = torch.linalg.svd(blend / blend.norm(), full_matrices=False)
        for _ in range(5):
            s = 3.4445 * s - 4.7750 * s**3 + 2.0315 * s**5
        theta.sub_(rate * max(1, len(theta) / len(theta[0])) ** 0.5 * (u * s) @ v)

    return step


def lbfgs(theta: torch.Tensor, rate: float, loss: Loss) -> Callable[[], object]:
    """By the BFGS update of a whole inverse Hessian."""
    seen: list[tuple[torch.Tensor, torch.Tensor]] = []

    def step() -> None:
        assert theta.grad is not None
        g = theta.grad.ravel()
        seen.append((theta.ravel().clone(), g))
        changes = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(seen, seen[1:], strict=False)]
        pairs = [(s, y) for s, y in changes if s @ y > 1e-20][-10:]
        eye = torch.eye(len(g))
        inverse = eye * (pairs[-1][0] @ pairs[-1][1] / pairs[-1][1].square().sum() if pairs else 1)
        for s, y in pairs:
            shear = eye - s.outer(y) / (s @ y)
            inverse = shear @ inverse @ shear.T + s.outer(s) / (s @ y)
        d = -(inverse @ g).reshape(theta.shape)
        tries = (rate / 2**k for k in range(50))
        theta.add_(
            d
            * next(
                r for r in tries if loss(theta + r * d) <= loss(theta) + 1e-4 * r * (g @ d.ravel())
            )
        )

    return step


def case(name: str, racer: str, rate: float) -> Case:
    loss, theta = problem(name)
    step = {
        "SGD": torch.optim.SGD([theta], rate).step,
        "MOMENTUM": torch.optim.SGD([theta], rate, momentum=0.9).step,
        "ADAM": torch.optim.Adam([theta], rate).step,
        "MUON": muon(theta, rate),
        "LBFGS": lbfgs(theta, rate, loss),
    }[racer]
    losses = []
    for _ in range(STEPS):
        theta.grad = torch.func.grad(loss)(theta)
        step()
        losses.append(loss(theta).item())
    return {"rate": rate, "losses": losses}


def golden() -> Golden:
    rates = {"SGD": 0.003, "MOMENTUM": 0.003, "ADAM": 0.03, "MUON": 0.03, "LBFGS": 0.7}
    names = ("SCALED", "ROTATED", "SPIRALS")
    return Golden(
        PYTORCH,
        {
            f"{name} {racer}": case(name, racer, rate)
            for name in names
            for racer, rate in rates.items()
        },
    )
