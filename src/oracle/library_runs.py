"""Records a library's runs, which confirm the rules that the docs ascribe to it.

python src/oracle/library_runs.py PyTorch|optax [ID ...]

Each optimizer runs twice: briefly at its own defaults, given only what it requires, and for 300
steps at other settings and a falling rate. Between them, the two tell the forms of a rule apart.
"""

import argparse
import importlib
import math

import numpy
from golden import Case, Golden
from libraries import Call, calls

RATE = 0.02
FEW = [1e-6, -3e-4, 2.0, 0.0, -0.5]
MANY = [round((0.3 + math.sin(t * t)) * 2 ** (3 * math.cos(t / 20)), 3) for t in range(300)]


def runs(call: Call) -> Case:
    settings = {"rate": RATE} | call.settings
    usual, other = call.start(numpy.zeros(1), None), call.start(numpy.zeros(1), settings)
    path = [other(numpy.array([g]), RATE / (1 + t / 10)).item() for t, g in enumerate(MANY)]
    return {
        "fewGradients": FEW,
        "atDefaults": [usual(numpy.array([g]), None).item() for g in FEW],
        "settings": settings,
        "gradients": MANY,
        "path": path[9::10],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", choices=["PyTorch", "optax"])
    parser.add_argument("ids", nargs="*", metavar="ID", help="default: all")
    asked = parser.parse_args()
    known = {home.name: (home, call) for home, call in calls(asked.library).items()}
    version = importlib.import_module(asked.library.lower().removeprefix("py")).__version__
    for exercise in asked.ids or known:
        if exercise not in known:
            parser.error(f"{exercise} has no libraries.toml with a [{asked.library}] table.")
        home, call = known[exercise]
        golden = Golden(f"{asked.library} {version}", {"runs": runs(call)})
        golden.write(home / f"{asked.library}.json")
        print(exercise)


if __name__ == "__main__":
    main()
