"""`kata identify` on 50-step logs, against a cold `kata check`, as whole processes."""

import shutil
from statistics import median

from harness import PROJECT, SOLUTIONS, seconds, workspace
from student_loop import ADAM

LOGS = PROJECT / "src/test/resources/identify-logs"


def main() -> None:
    with workspace() as home:
        shutil.copy(SOLUTIONS / ADAM, home / "exercises" / ADAM)
        checks, named, unnamed = [], [], []
        for name in ("adam", "nadam", "rmsprop", "radam", "momentum"):
            checks.append(seconds(["./kata", "check", "adam"], home))
            named.append(seconds(["./kata", "identify", LOGS / f"PyTorch-{name}-1.csv"], home))
        for name in ("adabelief", "yogi", "adan"):
            unnamed.append(seconds(["./kata", "identify", LOGS / f"optax-{name}-1.csv"], home, 1))
        check = median(checks)
        for label, times in (("a known rule", named), ("a rule that we lack", unnamed)):
            print(f"{label}: {median(times):.2f} s, {median(times) / check:.1f} times a check")


if __name__ == "__main__":
    main()
