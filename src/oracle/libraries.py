"""Steps the libraries' optimizers, as each exercise's libraries.toml says to call them.

A library is imported only when it is called, as optax cannot share an environment with the others.
"""

import importlib
import inspect
import os
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy

COURSE = Path(__file__).parents[1] / "course"
MODULES = {"PyTorch": "torch.optim", "optax": "optax", "Keras": "keras.optimizers"}
REQUIRED_RATE = 0.1

Keywords = dict[str, Any]
# Takes a gradient and a rate, which is None to leave it as it is, and returns θ.
Step = Callable[[numpy.ndarray, float | None], numpy.ndarray]

os.environ["KERAS_BACKEND"] = "torch"


@dataclass
class Call:
    """A library's optimizer. docs/authoring.md explains the fields."""

    library: str
    name: str
    arguments: dict[str, str | list[str]] = field(default_factory=dict)
    given: Keywords = field(default_factory=dict)
    settings: dict[str, float] = field(default_factory=dict)
    like: dict[str, Keywords] = field(default_factory=dict)

    def taken(self) -> list[str]:
        """Returns the settings that it has an argument for."""
        return [str(name) for each in self.arguments.values() for name in numpy.atleast_1d(each)]

    def keywords(self, settings: dict[str, float]) -> Keywords:
        """Returns the library's arguments for these settings, among which is a `rate`."""
        keywords = {"lr" if self.library == "PyTorch" else "learning_rate": settings["rate"]}
        return keywords | {
            argument: tuple(map(settings.get, name)) if isinstance(name, list) else settings[name]
            for argument, name in self.arguments.items()
        }

    def maker(self) -> Callable[..., Any]:
        make: Callable[..., Any] = attrgetter(self.name)(
            importlib.import_module(MODULES[self.library])
        )
        return make

    def start(self, theta: numpy.ndarray, keywords: Keywords) -> Step:
        steps = {"PyTorch": pytorch, "optax": optax, "Keras": keras}[self.library]
        return steps(self.maker(), self.given | keywords, theta)

    def text(self, keywords: Keywords) -> str:
        if self.library == "optax":
            keywords = {"learning_rate": default_rate(self.maker())} | self.given | keywords
        arguments = ", ".join(f"{name}={value}" for name, value in (self.given | keywords).items())
        return f"{MODULES[self.library]}.{self.name}({arguments})"


def calls(library: str) -> dict[Path, Call]:
    """Returns the library's call for each exercise that has one, by the exercise's folder."""
    found = {}
    for file in sorted(COURSE.glob("*/*/libraries.toml")):
        table = tomllib.loads(file.read_text(encoding="utf-8"))
        if library in table:
            found[file.parent] = Call(library, settings=table["settings"], **table[library])
    return found


def version(library: str) -> str:
    return str(importlib.import_module(MODULES[library].split(".")[0]).__version__)


def default_rate(make: Callable[..., Any]) -> float:
    rate = inspect.signature(make).parameters["learning_rate"].default
    return rate if isinstance(rate, float) else REQUIRED_RATE


def pytorch(make: Callable[..., Any], keywords: Keywords, start: numpy.ndarray) -> Step:
    import torch

    torch.set_default_dtype(torch.from_numpy(start).dtype)
    theta = torch.tensor(start)
    optimizer = make([theta], **keywords)

    def step(gradient: numpy.ndarray, rate: float | None) -> numpy.ndarray:
        if rate is not None:
            optimizer.param_groups[0]["lr"] = rate
        dense = torch.tensor(gradient)
        theta.grad = dense.to_sparse() if make is torch.optim.SparseAdam else dense
        optimizer.step()
        return theta.numpy().copy()

    return step


def optax(make: Callable[..., Any], keywords: Keywords, start: numpy.ndarray) -> Step:
    import jax
    import optax

    jax.config.update("jax_enable_x64", start.dtype == numpy.float64)
    first = keywords.pop("learning_rate", default_rate(make))
    theta, state = jax.numpy.array(start), make(first, **keywords).init(start)

    def step(gradient: numpy.ndarray, rate: float | None) -> numpy.ndarray:
        nonlocal theta, state
        optimizer = make(first if rate is None else rate, **keywords)
        change, state = optimizer.update(jax.numpy.array(gradient), state, theta)
        theta = optax.apply_updates(theta, change)
        return numpy.array(theta)

    return step


def keras(make: Callable[..., Any], keywords: Keywords, start: numpy.ndarray) -> Step:
    import keras

    keras.config.set_floatx(start.dtype.name)
    theta = keras.Variable(start, dtype=start.dtype.name)
    optimizer = make(**keywords)

    def step(gradient: numpy.ndarray, rate: float | None) -> numpy.ndarray:
        if rate is not None:
            optimizer.learning_rate = rate
        optimizer.apply([keras.ops.convert_to_tensor(gradient)], [theta])
        return theta.numpy().copy()

    return step
