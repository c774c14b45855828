"""Writes logs of real optimizers at random settings, for IdentifyTest.

python src/oracle/identify_logs.py PyTorch|optax FOLDER [ROUNDS] [SEED]

Each file's first line says what made it. Run it in the environment that has the library.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy

Step = Callable[[numpy.ndarray, float], numpy.ndarray]
BETAS = ["beta1", "beta2"]
ADAM = [*BETAS, "epsilon"]
# By family: its settings, what PyTorch calls it, and what optax does.
KNOWN: dict[str, tuple[list[str], str | None, str]] = {
    "sgd": ([], "SGD", "sgd"),
    "momentum": (["mu"], "SGD", "sgd"),
    "nesterov": (["mu"], "SGD", "sgd"),
    "adagrad": (["epsilon"], "Adagrad", "adagrad"),
    "rmsprop": (["gamma", "epsilon"], "RMSprop", "rmsprop"),
    "adadelta": (["gamma", "epsilon"], "Adadelta", "adadelta"),
    "adam": (ADAM, "Adam", "adam"),
    "adamw": ([*ADAM, "weightDecay"], "AdamW", "adamw"),
    "amsgrad": (ADAM, "Adam", "amsgrad"),
    "adamax": (ADAM, "Adamax", "adamax"),
    "nadam": (ADAM, "NAdam", "nadam"),
    "radam": (ADAM, "RAdam", "radam"),
    "lion": ([*BETAS, "weightDecay"], None, "lion"),
}
LACKING = {"PyTorch": ["Rprop", "Adafactor"], "optax": ["adabelief", "yogi", "adan"]}


def pytorch(name: str, settings: dict[str, float], start: numpy.ndarray) -> Step:
    import torch

    torch.set_default_dtype(torch.from_numpy(start).dtype)
    words = {"mu": "momentum", "epsilon": "eps", "weightDecay": "weight_decay"}
    words["gamma"] = "alpha" if name == "rmsprop" else "rho"
    given: dict[str, Any] = {words[key]: settings[key] for key in settings if key in words}
    if "beta1" in settings:
        given["betas"] = (settings["beta1"], settings["beta2"])
    if name in ("nesterov", "amsgrad"):
        given[name] = True
    theta = torch.tensor(start)
    optimizer = getattr(torch.optim, str(KNOWN[name][1]) if name in KNOWN else name)(
        [theta], lr=settings["rate"], **given
    )

    def step(gradient: numpy.ndarray, rate: float) -> numpy.ndarray:
        optimizer.param_groups[0]["lr"] = rate
        theta.grad = torch.tensor(gradient)
        optimizer.step()
        return theta.numpy().copy()

    return step


def optax(name: str, settings: dict[str, float], start: numpy.ndarray) -> Step:
    import jax
    import optax

    jax.config.update("jax_enable_x64", start.dtype == numpy.float64)
    words = {
        "mu": "momentum",
        "epsilon": "eps",
        "weightDecay": "weight_decay",
        "beta1": "b1",
        "beta2": "b2",
    }
    words["gamma"] = "decay" if name == "rmsprop" else "rho"
    given: dict[str, Any] = {words[key]: settings[key] for key in settings if key in words}
    if name == "nesterov":
        given[name] = True
    make = getattr(optax, KNOWN[name][2] if name in KNOWN else name)
    theta, state = jax.numpy.array(start), make(1.0, **given).init(start)

    def step(gradient: numpy.ndarray, rate: float) -> numpy.ndarray:
        nonlocal theta, state
        change, state = make(rate, **given).update(jax.numpy.array(gradient), state, theta)
        theta = optax.apply_updates(theta, change)
        return numpy.array(theta)

    return step


def log(library: str, name: str, kind: type, random: numpy.random.Generator) -> str:
    def between(low: float, high: float) -> float:
        return float(10 ** random.uniform(low, high))

    drawn = {
        "mu": 1 - between(-1.7, -0.3),
        "gamma": 1 - between(-2.3, -0.5),
        "beta1": 1 - between(-1.5, -0.3),
        "beta2": 1 - between(-3.2, -1.2),
        "epsilon": between(-9, -3),
        "weightDecay": between(-2, -0.5),
    }
    settings = {key: drawn[key] for key in (KNOWN[name][0] if name in KNOWN else [])}
    settings["rate"] = between(-1, 0.3) if name == "adadelta" else between(-3, -1)
    theta: numpy.ndarray = random.normal(size=random.integers(1, 4)).astype(kind)
    step = (pytorch if library == "PyTorch" else optax)(name, settings, theta)
    changing, digits = random.random() < 0.3, random.choice([6, 9, 17])
    scale, lowest = between(-1.5, 1), random.normal(size=len(theta))
    title = json.dumps({"library": library, "name": name, "settings": settings})
    lines = [title, "parameter,theta,gradient" + (",rate" if changing else "")]
    for t in range(50):
        gradient = (scale * (theta - lowest + random.normal(size=len(theta)))).astype(kind)
        rate = settings["rate"] / (1 + t / 10) if changing else settings["rate"]
        for j, pair in enumerate(zip(theta, gradient, strict=True)):
            lines.append(
                ",".join(
                    [str(j), *(f"{x:.{digits}g}" for x in (*pair, *([rate] if changing else [])))]
                )
            )
        theta = step(gradient, rate)
    return "\n".join(lines) + "\n"


def main() -> None:
    library, folder, rounds, seed = [*sys.argv[1:], *["1", "1"][len(sys.argv) - 3 :]]
    random = numpy.random.default_rng(int(seed))
    names = [name for name in KNOWN if library == "optax" or KNOWN[name][1]] + LACKING[library]
    Path(folder).mkdir(parents=True, exist_ok=True)
    for kind in (numpy.float32, numpy.float64):
        for name in names * int(rounds):
            text = log(library, name, kind, random)
            number = len(list(Path(folder).glob(f"{library}-{name}-*")))
            Path(folder, f"{library}-{name}-{number + 1}.csv").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
