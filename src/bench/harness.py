"""What the benchmarks share: a scratch copy of the project, and a stopwatch."""

import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

PROJECT = Path(__file__).parents[2]


@contextmanager
def scratch_copy() -> Iterator[Path]:
    """Yields a built copy of the project, so that nobody's exercises are touched."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder) / "descent"
        ignored = shutil.ignore_patterns("target", ".git", ".descent", ".*_cache")
        shutil.copytree(PROJECT, home, ignore=ignored)
        shutil.copytree(home / "src/course/stubs", home / "exercises", dirs_exist_ok=True)
        seconds(["./kata", "list"], home)
        yield home


def seconds(command: Sequence[str | Path], folder: Path, status: int = 0) -> float:
    """Times a whole process, which must end with the given status."""
    start = time.perf_counter()
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    elapsed = time.perf_counter() - start
    if done.returncode != status:
        raise SystemExit(f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return elapsed


def compare(name: str, times: Sequence[float], baseline: Sequence[float]) -> None:
    ours, theirs = statistics.median(times), statistics.median(baseline)
    print(f"{name:<36}{ours:8.3f} s against {theirs:7.2f} s {theirs / ours:6.1f} times", flush=True)
