"""How soon a wrong line follows its verdict, whether a save ends the search, and memory.

With --quick it leaves out the 500 saves.
"""

import json
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from harness import SOLUTIONS, compare, workspace
from student_loop import ADAM, MAVEN, PAUSE, after_edits
from watching import Watcher, megabytes

# The last has no small mend, so its search goes on until the budget is spent.
SLIPS = ((" -= ", " += "), (" * ", " / "), (".clone()", ""), ("Math.sqrt(", "Math.cbrt(3 + "))


def slipped(solution: str) -> Iterator[str]:
    """Yields the solution with each slip that it has a place for, made at the last such place."""
    code = re.sub(r"(?s)/\*.*?\*/|//[^\n]*", "", solution)
    for right, wrong in SLIPS:
        if right in code:
            yield wrong.join(code.rsplit(right, 1))


def search(watcher: Watcher, file: Path, source: str) -> float | None:
    """Returns the seconds from a verdict to its follow-up, unless the source passes."""
    file.write_text(source, encoding="utf-8")
    if watcher.verdict()["status"] == "passed":
        return None
    start = time.perf_counter()
    watcher.verdict()
    return time.perf_counter() - start


def across_the_course(home: Path) -> list[float]:
    times = []
    listed = json.loads(subprocess.check_output(["./kata", "list", "--json"], cwd=home))
    for exercise in listed["exercises"]:
        file = home / "exercises" / exercise["file"]
        solution = (SOLUTIONS / exercise["file"]).read_text(encoding="utf-8")
        file.write_text(solution, encoding="utf-8")
        with Watcher(home, exercise["id"], "--follow-up") as watcher:
            found = [search(watcher, file, source) for source in slipped(solution)]
        times += [each for each in found if each is not None]
        file.write_text(solution, encoding="utf-8")
    return times


def main() -> None:
    with workspace() as home:
        file = home / "exercises" / ADAM
        right = (SOLUTIONS / ADAM).read_text(encoding="utf-8")
        mendable, *_, hopeless = slipped(right)
        after_edits([word for word in MAVEN if word != "-o"], home, file, right, 0, 1)
        maven = after_edits(MAVEN, home, file, mendable, 1)

        times = across_the_course(home)
        compare(f"verdict to line, median of {len(times)}", times, maven)
        compare("verdict to line, at worst", [max(times)], maven)

        with Watcher(home, "adam", "--follow-up") as watcher:
            overtaking = []
            for _ in range(11):
                watcher.save(file, hopeless, "failed")
                time.sleep(PAUSE)
                overtaking.append(watcher.save(file, right, "passed"))
            compare("a save during a search", overtaking, maven)

            for save in range(1, 1 if "--quick" in sys.argv else 501):
                search(watcher, file, f"{right if save % 2 else mendable}// {save}\n")
                if save % 100 == 0:
                    print(f"memory after {save} saves: {megabytes(watcher.process.pid):.0f} MB")


if __name__ == "__main__":
    main()
