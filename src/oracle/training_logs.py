"""Writes logs of a small network's training in PyTorch, for RealLogsTest.

python src/oracle/training_logs.py FOLDER COUNT [SEED] [STEPS]

The optimizer, its options, the schedule, the precision and the way of printing are all drawn. Each
file's first line says what made it, in the names that identify uses.
"""

import json
import random
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

import pandas
import torch
from torch.optim import lr_scheduler

NAMES = "SGD SGD SGD Adam Adam AdamW AdamW RMSprop RMSprop Adagrad Adadelta Adamax NAdam RAdam"
OTHERS = "Rprop ASGD Adafactor"
FLAGS = {"Adam": "amsgrad", "AdamW": "amsgrad", "RMSprop": "centered"}
OPTIONS = "weight_decay momentum dampening lr_decay initial_accumulator_value"
WITH_MOMENTUM = {"Adam", "AdamW", "Adamax", "NAdam", "RAdam"}


Scheduler: TypeAlias = lr_scheduler.LRScheduler | None


def between(low: float, high: float) -> float:
    return float(f"{10 ** random.uniform(low, high):.2g}")


def sometimes(share: float) -> bool:
    return random.random() < share


def arguments(name: str) -> dict[str, Any]:
    lowest = {"SGD": -2.5, "ASGD": -2.5, "Adadelta": -1}.get(name, -3.7)
    drawn: dict[str, Any] = {"lr": between(lowest, lowest + 1.3)}
    chances = {
        "maximize": (0.05, True),
        "weight_decay": (0.5 * (name != "Rprop"), between(-4, -1)),
        "betas": (0.4 * (name in WITH_MOMENTUM), (1 - between(-1.4, -0.5), 1 - between(-3, -1.3))),
        "eps": (0.3 * (name in WITH_MOMENTUM | {"RMSprop", "Adagrad"}), between(-9, -4)),
        "momentum": (0.7 * (name in {"SGD", "RMSprop"}), 1 - between(-1.7, -0.3)),
        "alpha": (0.5 * (name in {"RMSprop", "ASGD"}), 1 - between(-2, -0.7)),
        "lambd": (0.5 * (name == "ASGD"), between(-4, -1)),
        "lr_decay": (0.5 * (name == "Adagrad"), between(-4, -1)),
        "initial_accumulator_value": (0.3 * (name == "Adagrad"), between(-3, 0)),
        "decoupled_weight_decay": (0.4 * (name in {"NAdam", "RAdam"}), True),
        "etas": (0.5 * (name == "Rprop"), (random.uniform(0.3, 0.7), random.uniform(1.05, 1.5))),
        "step_sizes": (0.5 * (name == "Rprop"), (between(-8, -5), between(-2, 1))),
        FLAGS.get(name, ""): (0.35 * (name in FLAGS), True),
    }
    drawn |= {key: value for key, (share, value) in chances.items() if sometimes(share)}
    if name == "SGD" and "momentum" in drawn:
        drawn |= random.choice([{}, {"nesterov": True}, {"dampening": between(-1.3, -0.1)}])
    if "weight_decay" not in drawn:
        drawn.pop("decoupled_weight_decay", None)
    return drawn


def schedule(optimizer: torch.optim.Optimizer, rate: float, steps: int, cycles: bool) -> Scheduler:
    makers: list[Callable[[], Scheduler]] = [
        lambda: None,
        lambda: None,
        lambda: lr_scheduler.StepLR(optimizer, steps // 3, 0.5),
        lambda: lr_scheduler.CosineAnnealingLR(optimizer, steps),
        lambda: lr_scheduler.LambdaLR(optimizer, lambda t: min(1, t / 10)),
        lambda: lr_scheduler.CyclicLR(optimizer, rate / 10, rate, 17, cycle_momentum=cycles),
        lambda: lr_scheduler.OneCycleLR(
            optimizer,
            rate,
            steps + random.choice([0, 7, 300]),
            anneal_strategy=random.choice(["cos", "linear"]),
            three_phase=sometimes(0.3),
            cycle_momentum=cycles,
        ),
    ]
    return random.choice(makers)()


def train(name: str, steps: int) -> tuple[dict[str, Any], pandas.DataFrame]:
    kind = random.choice([torch.float32, torch.float32, torch.float64])
    bend = random.choice([torch.nn.Tanh, torch.nn.ReLU])()
    network = torch.nn.Sequential(torch.nn.Linear(8, 16), bend, torch.nn.Linear(16, 1)).to(kind)
    drawn = arguments(name)
    tensors = dict(network.named_parameters())
    groups: list[dict[str, Any]] = [{"params": [tensor]} for tensor in tensors.values()]
    grouped = ("weight_decay" in drawn or name == "AdamW") and sometimes(0.4)
    for group in groups[1::2] if grouped else []:
        group["weight_decay"] = 0
    optimizer = getattr(torch.optim, name)(groups, **drawn)
    scheduler = schedule(
        optimizer, drawn["lr"], steps, name in WITH_MOMENTUM or "momentum" in drawn
    )
    first = dict(optimizer.param_groups[0])
    rows = []
    for step in range(steps):
        x = torch.randn(32, 8, dtype=kind)
        loss = (network(x).squeeze() - x[:, 0].sin() - x[:, 1] * x[:, 2]).square().mean()
        optimizer.zero_grad()
        (-loss if "maximize" in drawn else loss).backward()
        for (label, tensor), group in zip(tensors.items(), optimizer.param_groups, strict=True):
            pair = [part.detach().numpy().flat[0] for part in (tensor, tensor.grad)]
            rows.append([step, label, *pair, group["lr"]])
        optimizer.step()
        if scheduler:
            scheduler.step()
    table = pandas.DataFrame(rows, columns=["step", "parameter", "theta", "gradient", "rate"])
    options = {key: first[key] for key in OPTIONS.split() if first.get(key)}
    options |= {key: True for key, value in drawn.items() if value is True}
    if name == "SGD" and "momentum" in drawn:
        name = "nesterov" if "nesterov" in drawn else "momentum"
    name = "amsgrad" if name == "Adam" and "amsgrad" in drawn else name
    truth = {"library": "PyTorch", "name": name, "settings": {}, "options": options}
    return truth | {"grouped": grouped}, table if scheduler or sometimes(0.5) else table.iloc[:, :4]


def printed(table: pandas.DataFrame) -> str:
    doubles = table.astype({"theta": float, "gradient": float})
    ways = [
        lambda: table.to_csv(),
        lambda: doubles.to_csv(index=False),
        lambda: table.to_csv(index=False, sep="\t", float_format="%.8g"),
        lambda: table.to_csv(index=False, sep=" ", float_format="%.6e"),
        lambda: table.to_csv(index=False, float_format="%.10f"),
        lambda: table.rename(columns={"theta": "weight", "gradient": "grad"}).to_csv(index=False),
        lambda: table.to_string(float_format="{:.9g}".format),
    ]
    return str(random.choice(ways)())


def main() -> None:
    folder, count, seed, steps = [*sys.argv[1:], *["1", "150"][len(sys.argv) - 3 :]]
    random.seed(int(seed))
    torch.manual_seed(int(seed))
    Path(folder).mkdir(parents=True, exist_ok=True)
    names = f"{NAMES} {OTHERS}".split()
    for number in range(int(count)):
        name = names[number % len(names)]
        truth, table = train(name, int(steps))
        text = f"{json.dumps(truth)}\n{printed(table)}"
        Path(folder, f"training-{number}-{name}.csv").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
