"""A cold `./kata check adam` against another release's: cold_check.py PATH/TO/descent.jar"""

import sys
from pathlib import Path

from harness import SOLUTIONS, compare, seconds, workspace

ADAM = "descent/optimizers/Adam.java"
RUNS = 15


def main() -> None:
    right = (SOLUTIONS / ADAM).read_text(encoding="utf-8")
    wrong = right.replace(" / (1 - Math.pow(beta2, t))", "")
    with workspace() as ours, workspace(jar=Path(sys.argv[1]).resolve()) as theirs:
        for name, source, status in (("a right answer", right, 0), ("a wrong answer", wrong, 1)):
            times: dict[Path, list[float]] = {ours: [], theirs: []}
            # They take turns, as the machine's speed drifts.
            for run in range(RUNS):
                for home, taken in times.items():
                    (home / "exercises" / ADAM).write_text(f"{source}// {run}\n", encoding="utf-8")
                    taken.append(seconds(["./kata", "check", "adam", "--seed", "1"], home, status))
            compare(name, times[ours], times[theirs])


if __name__ == "__main__":
    main()
