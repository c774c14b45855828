"""Drives `kata watch --json`, and reads how much memory it uses."""

import json
import subprocess
import time
from pathlib import Path
from types import TracebackType
from typing import Any


class Watcher:
    def __init__(self, home: Path, exercise: str, *options: str) -> None:
        self.process = subprocess.Popen(
            ["./kata", "watch", exercise, "--json", *options],
            cwd=home,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.saves = 0
        self.verdict()

    def __enter__(self) -> "Watcher":
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        self.process.communicate("q")

    def verdict(self) -> dict[str, Any]:
        assert self.process.stdout
        return json.loads(self.process.stdout.readline())["exercises"][0]

    def save(self, file: Path, source: str, status: str) -> float:
        """Returns the seconds from saving a text never seen before to its verdict."""
        self.saves += 1
        start = time.perf_counter()
        file.write_text(f"{source}// save {self.saves}\n", encoding="utf-8")
        verdict = self.verdict()
        elapsed = time.perf_counter() - start
        if verdict["status"] != status:
            raise SystemExit(f"expected {status}, but got {verdict}")
        return elapsed


def megabytes(pid: int) -> float:
    """Returns the resident memory of a process and its children."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = [[int(number) for number in line.split()] for line in table.splitlines()]
    return sum(rss for own, parent, rss in rows if pid in (own, parent)) / 1024
