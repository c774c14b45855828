"""What the runs of PyTorch's and optax's optimizers share.

They confirm the rules that the docs ascribe to those libraries. Each optimizer runs twice: briefly
at its own defaults, given only what it requires, and for 300 steps at other settings and a falling
rate. Between them, the two tell all the forms of a rule apart.
"""

import math
from collections.abc import Callable
from pathlib import Path

from golden import Case, Golden

FOLDER = Path(__file__).parents[1] / "test" / "resources" / "library-runs"
REQUIRED_RATE = 0.1
MOMENTUM = 0.9
SHORT = [1e-6, -3e-4, 2.0, 0.0, -0.5]
LONG = [round((0.3 + math.sin(t * t)) * 2 ** (3 * math.cos(t / 20)), 3) for t in range(300)]
OTHER = {"η": 0.02, "μ": 0.7, "γ": 0.8, "β₁": 0.8, "β₂": 0.97, "ε": 0.01, "λ": 0.3, "ψ": 0.05}

# Takes an optimizer's name and gradients, and the settings if they are not the defaults.
Runner = Callable[[str, list[float], dict[str, float] | None], list[float]]


def falling(step: int) -> float:
    """The long run's rate. Steps count from 0."""
    return OTHER["η"] / (1 + step / 10)


def record(library: str, version: str, names: list[str], run: Runner) -> None:
    cases: dict[str, Case] = {"inputs": {"short": SHORT, "long": LONG, "other": OTHER}}
    for name in names:
        cases[name] = {"short": run(name, SHORT, None), "long": run(name, LONG, OTHER)[9::10]}
    Golden(f"{library} {version}", cases).write(FOLDER / f"{library}.json")
