"""Steps PyTorch's and optax's optimizers, as each exercise's libraries.toml says to call them.

A library is imported only when it is called, as the two cannot share an environment.
"""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy

COURSE = Path(__file__).parents[1] / "course"
REQUIRED_RATE = 0.1

# Takes a gradient and a rate, which is None for the library's default, and returns θ.
Step = Callable[[numpy.ndarray, float | None], numpy.ndarray]


@dataclass
class Call:
    """A library's optimizer. `arguments` gives the setting, or the settings, that each takes."""

    library: str
    name: str
    arguments: dict[str, str | list[str]] = field(default_factory=dict)
    given: dict[str, Any] = field(default_factory=dict)
    settings: dict[str, float] = field(default_factory=dict)

    def start(self, theta: numpy.ndarray, settings: dict[str, float] | None) -> Step:
        """With no settings, it runs at the library's defaults. With them, it needs a `rate`."""
        keywords = dict(self.given)
        if settings:
            keywords["lr" if self.library == "PyTorch" else "learning_rate"] = settings["rate"]
            for argument, name in self.arguments.items():
                several = isinstance(name, list)
                keywords[argument] = (
                    tuple(map(settings.get, name)) if several else settings[str(name)]
                )
        return (pytorch if self.library == "PyTorch" else optax)(self.name, keywords, theta)


def calls(library: str) -> dict[Path, Call]:
    """Returns the library's call for each exercise that has one, by the exercise's folder."""
    found = {}
    for file in sorted(COURSE.glob("*/*/libraries.toml")):
        table = tomllib.loads(file.read_text(encoding="utf-8"))
        if library in table:
            found[file.parent] = Call(library, settings=table["settings"], **table[library])
    return found


def pytorch(name: str, keywords: dict[str, Any], start: numpy.ndarray) -> Step:
    import torch

    torch.set_default_dtype(torch.from_numpy(start).dtype)
    theta = torch.tensor(start)
    optimizer = getattr(torch.optim, name)([theta], **keywords)

    def step(gradient: numpy.ndarray, rate: float | None) -> numpy.ndarray:
        if rate is not None:
            optimizer.param_groups[0]["lr"] = rate
        theta.grad = torch.tensor(gradient)
        optimizer.step()
        return theta.numpy().copy()

    return step


def optax(name: str, keywords: dict[str, Any], start: numpy.ndarray) -> Step:
    import jax
    import optax

    jax.config.update("jax_enable_x64", start.dtype == numpy.float64)
    make = getattr(optax, name)
    first = keywords.pop("learning_rate", REQUIRED_RATE)
    theta, state = jax.numpy.array(start), make(first, **keywords).init(start)

    def step(gradient: numpy.ndarray, rate: float | None) -> numpy.ndarray:
        nonlocal theta, state
        optimizer = make(first if rate is None else rate, **keywords)
        change, state = optimizer.update(jax.numpy.array(gradient), state, theta)
        theta = optax.apply_updates(theta, change)
        return numpy.array(theta)

    return step
