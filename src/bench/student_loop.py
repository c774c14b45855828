"""The student's loop against Maven: save to verdict, a cold check, and memory over 500 saves.

With --quick it stops after the first two.
"""

import json
import subprocess
import sys
import time
from pathlib import Path

from harness import SOLUTIONS, compare, seconds, workspace
from watching import Watcher, megabytes

ADAM = "descent/optimizers/Adam.java"
MAVEN = ["mvn", "-o", "test", "-Dtest=AdamTest"]
# Nobody saves twice within this time.
PAUSE = 0.3


def after_edits(
    command: list[str], home: Path, file: Path, source: str, status: int, count: int = 5
) -> list[float]:
    times = []
    for edit in range(count):
        file.write_text(f"{source}// edit {edit}\n", encoding="utf-8")
        times.append(seconds(command, home, status))
    return times


def saves(watcher: Watcher, file: Path, source: str, status: str, count: int) -> list[float]:
    times = []
    for _ in range(count):
        time.sleep(PAUSE)
        times.append(watcher.save(file, source, status))
    return times


def main() -> None:
    with workspace() as home:
        file = home / "exercises" / ADAM
        right = (SOLUTIONS / ADAM).read_text(encoding="utf-8")
        # Two slips that no catalogue has, so the verdict must work both out.
        wrong = right.replace("g[j] * g[j]", "g[j] * firstMoment[j]")
        wrong = wrong.replace("Math.pow(beta2, t)", "beta2 / t")
        file.write_text(right, encoding="utf-8")
        seconds([word for word in MAVEN if word != "-o"], home)
        maven = {}
        for status, source, code in (("passed", right, 0), ("failed", wrong, 1)):
            maven[status] = after_edits(MAVEN, home, file, source, code)
            cold = after_edits(["./kata", "check", "adam"], home, file, source, code)
            compare(f"cold check, {status}", cold, maven[status])
            with Watcher(home, "adam") as watcher:
                times = saves(watcher, file, source, status, 21)
            compare(f"first save, {status}", times[:1], maven[status])
            compare(f"first 21 saves, {status}", times, maven[status])

        if "--quick" in sys.argv:
            return

        with Watcher(home, "adam") as watcher:
            for save in range(1, 501):
                watcher.save(file, *((right, "passed") if save % 2 else (wrong, "failed")))
                if save % 100 == 0:
                    print(f"memory after {save} saves: {megabytes(watcher.process.pid):.0f} MB")

        listed = json.loads(subprocess.check_output(["./kata", "list", "--json"], cwd=home))
        for exercise in listed["exercises"]:
            if exercise["chapter"] in ("experiment", "testing"):
                continue
            source = (SOLUTIONS / exercise["file"]).read_text(encoding="utf-8")
            with Watcher(home, exercise["id"]) as watcher:
                times = saves(watcher, home / "exercises" / exercise["file"], source, "passed", 5)
            compare(f"first 5 saves, {exercise['id']}", times, maven["passed"])


if __name__ == "__main__":
    main()
