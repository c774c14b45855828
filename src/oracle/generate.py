"""Writes the golden values that the checks compare with. No Java code is involved.

python src/oracle/generate.py [ID ...]
"""

import argparse
from pathlib import Path

import batching
import coordinates
import grid_golden
import lecture
import losses
import optimizers
import training

FOLDER = Path(__file__).parents[1] / "checks" / "resources" / "golden"
MAKERS = {
    **losses.MAKERS,
    **batching.MAKERS,
    **optimizers.MAKERS,
    **training.MAKERS,
    **lecture.MAKERS,
    **coordinates.MAKERS,
    **grid_golden.MAKERS,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", choices=list(MAKERS), metavar="ID", help="default: all")
    for exercise in parser.parse_args().ids or MAKERS:
        MAKERS[exercise]().write(FOLDER / f"{exercise}.json")
        print(exercise)


if __name__ == "__main__":
    main()
