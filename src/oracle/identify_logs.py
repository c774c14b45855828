"""Writes logs of real optimizers at random settings, for RealLogsTest.

python src/oracle/identify_logs.py PyTorch|optax FOLDER [ROUNDS] [SEED]

Each file's first line says what made it. Run it in the environment that has the library.
"""

import json
import sys
from pathlib import Path

import numpy
from libraries import Call, calls

# By library, rules that identify should not name.
LACKING = {"PyTorch": ["Adafactor"], "optax": ["adabelief", "yogi", "adan"]}


def log(name: str, call: Call, kind: type, random: numpy.random.Generator) -> str:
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
    settings = {
        key: drawn[key] if key in drawn else value * random.uniform(0.9, 1.1)
        for key, value in call.settings.items()
    }
    settings["rate"] = between(-1, 0.3) if name == "adadelta" else between(-3, -1)
    theta: numpy.ndarray = random.normal(size=random.integers(1, 4)).astype(kind)
    step = call.start(theta, call.keywords(settings))
    changing, digits = random.random() < 0.3, random.choice([6, 9, 17])
    scale, lowest = between(-1.5, 1), random.normal(size=len(theta))
    title = json.dumps({"library": call.library, "name": name, "settings": settings})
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
    known = {home.name: call for home, call in calls(library).items()}
    known |= {name: Call(library, name) for name in LACKING[library]}
    Path(folder).mkdir(parents=True, exist_ok=True)
    for kind in (numpy.float32, numpy.float64):
        for name in list(known) * int(rounds):
            text = log(name, known[name], kind, random)
            number = len(list(Path(folder).glob(f"{library}-{name}-*")))
            Path(folder, f"{library}-{name}-{number + 1}.csv").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
