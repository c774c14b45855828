"""`kata grade --class` against Maven for each student, and how it grows with the class."""

import subprocess
import time
from contextlib import suppress
from pathlib import Path

from harness import SOLUTIONS, compare, seconds, workspace
from watching import megabytes

SMALL = 8
MAVEN = ["mvn", "-o", "test"]


def submit(home: Path, folder: Path, student: int) -> None:
    """Hands in the handout's exercises, each unlike anyone else's. Every other Adam is wrong."""
    for stub in (home / "exercises").rglob("*.java"):
        name = stub.relative_to(home / "exercises")
        source = (SOLUTIONS / name).read_text(encoding="utf-8").rstrip().removesuffix("}")
        if student % 2:
            source = source.replace(" / (1 - Math.pow(beta2, t))", "")
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{source}  static final int STUDENT = {student};\n}}\n", encoding="utf-8")


def grade_with_maven(home: Path, student: int) -> float:
    submit(home, home / "exercises", student)
    return seconds(MAVEN, home, student % 2)


def grade_class(home: Path, size: int) -> tuple[float, float]:
    """Returns the seconds taken, and the most memory that the tool and its workers used."""
    for student in range(size):
        submit(home, home / f"class-{size}" / f"student-{student}", student)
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


def main() -> None:
    with workspace("handout") as home:
        times = []
        for size in (SMALL, 10 * SMALL):
            # Maven runs both before and after, as the machine's speed drifts.
            maven = [grade_with_maven(home, student) for student in (0, 1)]
            elapsed, peak = grade_class(home, size)
            maven += [grade_with_maven(home, student) for student in (2, 3)]
            compare(f"a student, in a class of {size}", [elapsed / size], maven)
            print(f"  peak memory {peak:.0f} MB")
            times.append(elapsed)
        print(f"ten times the class takes {times[1] / times[0]:.1f} times as long")


if __name__ == "__main__":
    main()
