"""`kata identify` against a cold `kata check`, as whole processes."""

import math
import random
import shutil
from pathlib import Path
from statistics import median

from harness import PROJECT, SOLUTIONS, seconds, workspace
from student_loop import ADAM

LOGS = PROJECT / "src/test/resources/identify-logs"


def write_large(file: Path, parameters: int = 50_000, steps: int = 12) -> None:
    """Writes Adam's steps at its defaults, to nine digits."""
    draw = random.Random(1)
    with file.open("w", encoding="utf-8") as log:
        print("parameter,theta,gradient", file=log)
        for k in range(parameters):
            theta, m, v = draw.gauss(0, 0.1), 0.0, 0.0
            for t in range(1, steps + 1):
                g = draw.gauss(0, 0.01)
                print(f"w{k},{theta:.9g},{g:.9g}", file=log)
                m, v = 0.9 * m + 0.1 * g, 0.999 * v + 0.001 * g * g
                theta -= 0.001 * m / (1 - 0.9**t) / (math.sqrt(v / (1 - 0.999**t)) + 1e-8)


def main() -> None:
    with workspace() as home:
        shutil.copy(SOLUTIONS / ADAM, home / "exercises" / ADAM)
        checks, named, unnamed = [], [], []
        for name in ("adam", "nadam", "rmsprop", "radam", "momentum"):
            checks.append(seconds(["./kata", "check", "adam"], home))
            named.append(seconds(["./kata", "identify", LOGS / f"PyTorch-{name}-1.csv"], home))
        for name in ("adabelief", "yogi", "adan"):
            unnamed.append(seconds(["./kata", "identify", LOGS / f"optax-{name}-1.csv"], home, 1))
        write_large(home / "large.csv")
        large = [seconds(["./kata", "identify", "large.csv"], home) for _ in range(3)]
        check = median(checks)
        results = {
            "a known rule": named,
            "a rule that we lack": unnamed,
            "50,000 parameters": large,
        }
        for label, times in results.items():
            print(f"{label}: {median(times):.2f} s, {median(times) / check:.1f} times a check")


if __name__ == "__main__":
    main()
