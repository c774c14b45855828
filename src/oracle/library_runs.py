"""Records a library's runs, which confirm what the rule pages say of it.

python src/oracle/library_runs.py PyTorch|optax|Keras [ID ...]

Each optimizer runs briefly on tiny and large gradients at its defaults. Then it runs for 300 steps:
at its defaults, at the settings that make it another library's, and at other settings and a
falling rate, with no option, with each one, and with as many as go together.
"""

import argparse
import math
from pathlib import Path
from typing import Any

import numpy
import yaml  # type: ignore[import-untyped]
from golden import Case, Golden
from libraries import COURSE, MODULES, Call, Keywords, calls, version

RATE = 0.02
FEW = [1e-6, -3e-4, 2.0, 0.0, -0.5]
MANY = [round((0.3 + math.sin(t * t)) * 2 ** (3 * math.cos(t / 20)), 3) for t in range(300)]


def path(call: Call, keywords: Keywords, falling: bool) -> list[float]:
    """Returns every tenth θ."""
    step = call.start(numpy.zeros(1), keywords)
    rates = [RATE / (1 + t / 10) if falling else None for t in range(len(MANY))]
    return [step(numpy.array([g]), rate).item() for g, rate in zip(MANY, rates, strict=True)][9::10]


def choices(home: Path, library: str) -> list[list[dict[str, Any]]]:
    """Returns the sets of options to run."""
    row = yaml.safe_load((home / "exercise.yaml").read_bytes())["page"]["rows"][library]
    options = yaml.safe_load((COURSE / "options.yaml").read_bytes())
    offered = [option for option in options if option["id"] in row[2:]]
    barred = [option.get("excludes") for option in offered]
    first = [option for option in offered if option.get("excludes") not in row[2:]]
    last = [option for option in offered if option["id"] not in barred]
    return [[], *([option] for option in offered), first, last]


def runs(home: Path, call: Call) -> Case:
    settings = {"rate": RATE} | call.settings
    usual = call.start(numpy.zeros(1), {})
    paths = {}
    for options in choices(home, call.library):
        keywords = call.keywords(settings)
        for option in options:
            keywords |= option["calls"][call.library]
        paths[" ".join(option["id"] for option in options)] = path(call, keywords, falling=True)
    return {
        "fewGradients": FEW,
        "atDefaults": [usual(numpy.array([g]), None).item() for g in FEW],
        "settings": {name: settings[name] for name in ["rate", *call.taken()]},
        "gradients": MANY,
        "paths": paths,
        "like": {
            library: {"call": call.text(keywords), "path": path(call, keywords, falling=False)}
            for library, keywords in {call.library: {}, **call.like}.items()
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", choices=MODULES)
    parser.add_argument("ids", nargs="*", metavar="ID", help="default: all")
    asked = parser.parse_args()
    known = {home.name: (home, call) for home, call in calls(asked.library).items()}
    for exercise in asked.ids or known:
        if exercise not in known:
            parser.error(f"{exercise} has no libraries.toml with a [{asked.library}] table.")
        home, call = known[exercise]
        golden = Golden(f"{asked.library} {version(asked.library)}", {"runs": runs(home, call)})
        golden.write(home / f"{asked.library}.json")
        print(exercise)


if __name__ == "__main__":
    main()
