"""What the benchmarks share: a scratch workspace, and a stopwatch."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

PROJECT = Path(__file__).parents[2]
SOLUTIONS = PROJECT / "solutions"


@contextmanager
def workspace(command: str = "init", jar: Path | None = None) -> Iterator[Path]:
    """Yields a new workspace or handout of this tool or that jar, once its archive is ready."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder) / "descent"
        tool: list[str | Path] = ["java", "-jar", jar] if jar else [PROJECT / "kata"]
        seconds([*tool, command, home], PROJECT)
        print(f"the first check in a workspace: {seconds(['./kata', 'check'], home, 1):.1f} s")
        deadline = time.monotonic() + 120
        while not (home / ".descent/cache/descent.jsa").exists():
            if time.monotonic() > deadline:
                raise SystemExit("No class-data archive was made. Unset CI.")
            time.sleep(1)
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
