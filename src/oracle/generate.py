"""Runs each exercise's oracle.py, and writes its golden.json. No Java code is involved.

python src/oracle/generate.py [ID ...]
"""

import argparse
import runpy
from pathlib import Path

COURSE = Path(__file__).parents[1] / "course"
ORACLES = {file.parent.name: file for file in sorted(COURSE.glob("*/*/oracle.py"))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", choices=list(ORACLES), metavar="ID", help="default: all")
    for exercise in parser.parse_args().ids or ORACLES:
        file = ORACLES[exercise]
        try:
            runpy.run_path(str(file))["golden"]().write(file.with_name("golden.json"))
            print(exercise)
        except ModuleNotFoundError as missing:
            print(f"{exercise}: skipped. Run it in the environment that has {missing.name}.")


if __name__ == "__main__":
    main()
