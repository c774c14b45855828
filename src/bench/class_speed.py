"""`kata grade --class` against Maven for each student, and how it grows with the class."""

import shutil
import subprocess
import time
from pathlib import Path

from harness import SOLUTIONS, compare, seconds, workspace
from watching import megabytes

SMALL = 8
MAVEN = ["mvn", "-o", "test"]


def submit(folder: Path, student: int) -> None:
    """Hands in all 30 exercises, each file unlike anyone else's. Every other Adam is wrong."""
    shutil.copytree(SOLUTIONS, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("testing"))
    for file in folder.rglob("*.java"):
        source = file.read_text(encoding="utf-8").rstrip().removesuffix("}")
        if student % 2:
            source = source.replace(" / (1 - Math.pow(beta2, t))", "")
        file.write_text(f"{source}  static final int STUDENT = {student};\n}}\n", encoding="utf-8")


def grade_class(home: Path, size: int) -> tuple[float, float]:
    """Returns the seconds taken, and the most memory that the tool and its workers used."""
    for student in range(size):
        submit(home / f"class-{size}" / f"student-{student}", student)
    command = ["./kata", "grade", "--class", f"class-{size}", "--out", f"out-{size}"]
    start, peak = time.perf_counter(), 0.0
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=home, stdout=quiet, stderr=quiet) as process:
        while process.poll() is None:
            peak = max(peak, megabytes(process.pid))
            time.sleep(0.25)
    if process.returncode != 0:
        raise SystemExit(f"{command} ended with {process.returncode}")
    return time.perf_counter() - start, peak


def main() -> None:
    with workspace("handout") as home:
        maven = []
        for student in range(4):
            submit(home / "exercises", student)
            maven.append(seconds(MAVEN, home, student % 2))
        times = []
        for size in (SMALL, 10 * SMALL):
            elapsed, peak = grade_class(home, size)
            compare(f"a student, in a class of {size}", [elapsed / size], maven)
            print(f"  peak memory {peak:.0f} MB")
            times.append(elapsed)
        print(f"ten times the class takes {times[1] / times[0]:.1f} times as long")


if __name__ == "__main__":
    main()
