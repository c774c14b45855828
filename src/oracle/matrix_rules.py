"""Holds what the pages of muon and adafactor say of a library to that library, over 300 steps.

python src/oracle/matrix_rules.py PyTorch|Keras|optax

Each page's rule is written once below, with a switch for each way in which a library departs from
it. Where a library can be set to follow the page, its run is recorded for MatrixRunsTest.
"""

import argparse
import inspect
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias
from unittest import mock

import numpy
from golden import Case, Golden

Matrix: TypeAlias = numpy.ndarray
# Takes θ, its gradient and the step's number from 1, and returns the next θ.
Stepper = Callable[[Matrix, Matrix, int], Matrix]

RUNS = Path(__file__).parents[1] / "test/resources/matrix-runs"
SHAPES = ((3, 5), (5, 3))
RATE = 0.1
DOUBLE = 1e-13


def muon(
    decay: float = 0,
    divisor: Callable[[float], float] = lambda norm: max(norm, 1e-7),
    scale: Callable[[int, int], float] = lambda r, c: max(1, r / c) ** 0.5,
    corrected: bool = False,
) -> Stepper:
    mu = 0.95
    buffer: Any = 0

    def step(theta: Matrix, g: Matrix, t: int) -> Matrix:
        nonlocal buffer
        buffer = mu * buffer + (1 - mu) * g
        old, new = (1 - mu ** (t + 1), 1 - mu**t) if corrected else (1, 1)
        x = mu * buffer / old + (1 - mu) * g / new
        x = x / divisor(float(numpy.linalg.norm(x)))
        for _ in range(5):
            a = x @ x.T
            x = 3.4445 * x - 4.7750 * a @ x + 2.0315 * a @ a @ x
        return theta - RATE * (scale(*g.shape) * x + decay * theta)

    return step


def rms(matrix: Matrix) -> float:
    return float(numpy.sqrt(numpy.mean(matrix**2)))


def adafactor(
    rate: float = RATE,
    floor: float = 0,
    added: float = 0,
    capped: bool = True,
    factored: bool = True,
) -> Stepper:
    """R and C are the means of a running mean of G², so one array serves both forms."""
    squares: Any = 0

    def step(theta: Matrix, g: Matrix, t: int) -> Matrix:
        nonlocal squares
        squares = (1 - t**-0.8) * squares + t**-0.8 * (g**2 + added)
        guess = numpy.outer(squares.mean(1), squares.mean(0)) / max(squares.mean(), floor)
        u = g / numpy.maximum(numpy.sqrt(guess if factored else squares), floor)
        alpha = max(1e-3, rms(theta)) * (min(rate, t**-0.5) if capped else rate)
        return theta - alpha * u / max(1, rms(u))

    return step


def expect(
    claim: str,
    library: Callable[[Matrix], Stepper],
    rule: Callable[[], Stepper],
    within: float,
    size: float = 1,
    shapes: tuple[tuple[int, int], ...] = SHAPES,
) -> Case:
    """Bounds the largest gap in θ, as a share of the way that θ has come. Returns the last run."""
    for shape in shapes:
        k = numpy.arange(1.0, shape[0] * shape[1] + 1).reshape(shape)
        theirs = ours = start = numpy.cos(k)
        their_step, our_step = library(start.copy()), rule()
        apart, come, path = [], [], []
        for t in range(1, 301):
            g = size * numpy.sin(t * k * k)
            theirs, ours = their_step(theirs, g, t), our_step(ours, g, t)
            apart.append(numpy.abs(theirs - ours).max())
            come.append(numpy.abs(ours - start).max())
            path.append(theirs.ravel().tolist())
        print(f"{claim}, on {shape} gradients of {size}: {max(apart) / max(come):.1e}")
        assert max(apart) <= within * max(come), claim
    return {"shape": shape, "every 50 steps": path[49::50]}


def expect_defaults(maker: Callable[..., object], **stated: object) -> None:
    parameters = inspect.signature(maker).parameters
    assert {name: parameters[name].default for name in stated} == stated


def pytorch() -> Golden:
    import torch

    def run(maker: Callable[..., Any], **settings: object) -> Callable[[Matrix], Stepper]:
        def make(start: Matrix) -> Stepper:
            weights = torch.tensor(start)
            optimizer = maker([weights], RATE, **settings)

            def step(_theta: Matrix, g: Matrix, _t: int) -> Matrix:
                weights.grad = torch.tensor(g)
                optimizer.step()
                return weights.numpy().copy()

            return step

        return make

    runs = {}
    maker = torch.optim.Muon
    expect_defaults(maker, lr=0.001, momentum=0.95, weight_decay=0.1)
    with mock.patch.object(torch.Tensor, "bfloat16", torch.Tensor.clone):
        runs["muon"] = expect("Muon in float64", run(maker, weight_decay=0), muon, DOUBLE)
        expect("Muon's weight decay", run(maker), partial(muon, decay=0.1), DOUBLE)

    maker = torch.optim.Adafactor
    expect_defaults(maker, lr=0.01, beta2_decay=-0.8, eps=(None, 1e-3), d=1, weight_decay=0)
    runs["adafactor"] = expect("Adafactor", run(maker), adafactor, DOUBLE)
    expect("Adafactor's ε₁", run(maker), partial(adafactor, floor=2**-52), DOUBLE, 1e-9)
    return Golden(f"PyTorch {torch.__version__}", runs)


def keras() -> Golden:
    os.environ["KERAS_BACKEND"] = "torch"
    import keras

    def run(maker: Callable[..., Any], **settings: object) -> Callable[[Matrix], Stepper]:
        def make(start: Matrix) -> Stepper:
            weights = keras.Variable(start, dtype="float32")
            optimizer = maker(RATE, **settings)

            def step(_theta: Matrix, g: Matrix, _t: int) -> Matrix:
                optimizer.apply([keras.ops.convert_to_tensor(g, "float32")], [weights])
                return weights.value.detach().numpy().copy()

            return step

        return make

    runs = {}
    single = 1e-4  # 300 steps in float32
    maker = keras.optimizers.Muon
    expect_defaults(maker, learning_rate=0.001, momentum=0.95, weight_decay=0.004, rms_rate=0.2)
    form = partial(
        muon, 0.004, lambda norm: norm + 0.05 * 1e-7, lambda r, c: 0.2 * max(r, c) ** 0.5
    )
    for size in (1, 1e-8):
        expect("Muon", run(maker), form, single, size)
    for shape in SHAPES:
        plain = run(maker, weight_decay=None, rms_rate=shape[1] ** -0.5)
        runs["muon"] = expect("Muon as the page has it", plain, muon, single, 1, (shape,))

    maker = keras.optimizers.Adafactor
    expect_defaults(maker, learning_rate=0.001, beta_2_decay=-0.8, clip_threshold=1)
    expect_defaults(maker, epsilon_1=1e-30, epsilon_2=1e-3, weight_decay=None)
    runs["adafactor"] = expect("Adafactor", run(maker), adafactor, single)
    expect("Adafactor's cap", run(maker, relative_step=False), adafactor, single)
    expect("Adafactor's ε₁", run(maker, epsilon_1=0.5), partial(adafactor, added=0.5), single)
    return Golden(f"Keras {keras.__version__}", runs)


def optax() -> Golden:
    import jax
    import optax

    jax.config.update("jax_enable_x64", True)

    def run(optimizer: optax.GradientTransformation) -> Callable[[Matrix], Stepper]:
        update = jax.jit(optimizer.update)

        def make(start: Matrix) -> Stepper:
            state = optimizer.init(start)

            def step(theta: Matrix, g: Matrix, _t: int) -> Matrix:
                nonlocal state
                change, state = update(g, state, theta)
                return theta + numpy.array(change)

            return step

        return make

    maker = optax.contrib.muon
    expect_defaults(maker, learning_rate=inspect.Parameter.empty, beta=0.95, weight_decay=0)
    form = partial(muon, 0, lambda norm: norm + 1e-8, lambda r, c: max(1, c / r) ** 0.5, True)
    for size in (1, 1e-8):
        expect("Muon", run(maker(RATE)), form, DOUBLE, size)

    single = 1e-6  # 1 − w is in float32
    maker = optax.adafactor
    expect_defaults(maker, learning_rate=None, decay_rate=0.8, eps=1e-30, clipping_threshold=1)
    expect_defaults(maker, min_dim_size_to_factor=128, momentum=None, weight_decay_rate=None)
    for rows in (127, 128):
        form = partial(adafactor, added=0.5, capped=False, factored=rows == 128)
        expect("Adafactor", run(maker(RATE, eps=0.5)), form, single, 1, ((rows, 130),))
    form = partial(adafactor, 1, capped=False, factored=False)
    expect("Adafactor with no rate", run(maker()), form, 1e-4)
    plain = maker(lambda n: jax.numpy.minimum(RATE, (n + 1.0) ** -0.5), min_dim_size_to_factor=1)
    recorded = expect("Adafactor as the page has it", run(plain), adafactor, single)
    return Golden(f"optax {optax.__version__}", {"adafactor": recorded})


def main() -> None:
    libraries = {"PyTorch": pytorch, "Keras": keras, "optax": optax}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", choices=list(libraries))
    library = parser.parse_args().library
    libraries[library]().write(RUNS / f"{library}.json")


if __name__ == "__main__":
    main()
