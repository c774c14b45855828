"""`kata grade --class` against Maven for each student, and how it grows with the class."""

import random
import re
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from harness import SOLUTIONS, compare, seconds, workspace
from watching import megabytes

SMALL = 8
MAVEN = ["mvn", "-o", "test"]
SLIPS = [
    (" + ", " - "),
    (" - ", " + "),
    (" * ", " / "),
    (" / ", " * "),
    (" += ", " = "),
    (" -= ", " += "),
    (" = 0; ", " = 1; "),
    (" < ", " <= "),
    ("Math.sqrt", ""),
    (".clone()", ""),
    ("(rows)}", "(rows - 1)}"),
    ("(0, rows)", "(1, rows)"),
]


def slipped(source: str, dice: random.Random) -> str:
    """Puts one slip, chosen at random, into the methods that a student writes."""
    code = re.sub(r"(?s)/\*.*?\*/|//[^\n]*", "", source)
    places = [
        (found, wrong)
        for right, wrong in SLIPS
        for found in re.finditer(re.escape(right), code)
        if "Require" not in code[code.rfind("\n", 0, found.start()) : code.find("\n", found.end())]
    ]
    if not places:
        return source
    found, wrong = dice.choice(places)
    return code[: found.start()] + wrong + code[found.end() :]


def submit(home: Path, folder: Path, student: int, share_wrong: float = 0) -> None:
    """Hands in the handout's exercises, each unlike anyone else's. Every other Adam is wrong."""
    dice = random.Random(student)
    for stub in sorted((home / "exercises").rglob("*.java")):
        name = stub.relative_to(home / "exercises")
        source = (SOLUTIONS / name).read_text(encoding="utf-8").rstrip().removesuffix("}")
        if dice.random() < share_wrong:
            source = slipped(source, dice)
        elif student % 2:
            source = source.replace(" / (1 - Math.pow(beta2, t))", "")
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{source}  static final int STUDENT = {student};\n}}\n", encoding="utf-8")


def grade_with_maven(home: Path, student: int, share_wrong: float) -> float:
    submit(home, home / "exercises", student, share_wrong)
    return seconds(MAVEN, home, 1 if share_wrong else student % 2)


def grade_class(home: Path, size: int, share_wrong: float) -> tuple[float, float]:
    """Returns the seconds taken, and the most memory that the tool and its workers used."""
    for student in range(size):
        submit(home, home / f"class-{size}" / f"student-{student}", student, share_wrong)
    command = ["./kata", "grade", "--class", f"class-{size}", "--out", f"out-{size}"]
    start, peak = time.perf_counter(), 0.0
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=home, stdout=quiet, stderr=quiet) as process:
        while process.poll() is None:
            # Only once a second, as ps takes processor time from what it measures.
            peak = max(peak, megabytes(process.pid))
            with suppress(subprocess.TimeoutExpired):
                process.wait(timeout=1)
    if process.returncode != 0:
        raise SystemExit(f"{command} ended with {process.returncode}")
    return time.perf_counter() - start, peak


def measure(home: Path, size: int, share_wrong: float = 0) -> float:
    # Maven runs both before and after, as the machine's speed drifts.
    maven = [grade_with_maven(home, student, share_wrong) for student in (0, 1)]
    elapsed, peak = grade_class(home, size, share_wrong)
    maven += [grade_with_maven(home, student, share_wrong) for student in (2, 3)]
    wrong = f", with {share_wrong:.0%} of its files wrong" if share_wrong else ""
    compare(f"a student, in a class of {size}{wrong}", [elapsed / size], maven)
    print(f"  peak memory {peak:.0f} MB")
    return elapsed


def main() -> None:
    with workspace("handout") as home:
        small, large = measure(home, SMALL), measure(home, 10 * SMALL)
        print(f"ten times the class takes {large / small:.1f} times as long")
        measure(home, 3 * SMALL, 1 / 3)


if __name__ == "__main__":
    main()
