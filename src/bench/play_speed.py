"""How soon the play page's answers come: to a slider, a save, an endless loop and its mend."""

import itertools
import json
import statistics
import subprocess
import time
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any

from harness import SOLUTIONS, workspace
from student_loop import ADAM, PAUSE, saves
from watching import Watcher

MOVES = 21
ROUNDS = 7
# The page asks this often whether a file has changed.
POLL = 0.1
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
EDITS = itertools.count()

View = dict[str, Any]


def is_drawn(view: View) -> bool:
    return bool(view["tracks"][0]["yours"])


def has_passed(view: View) -> bool:
    return "all" in view["headline"].split() and not view["waiting"]


def until(address: str, *conditions: Callable[[View], bool]) -> list[float]:
    """Returns the seconds from now until the page's view has met each condition in turn."""
    start = time.perf_counter()
    view = json.load(DIRECT.open(address))
    times = []
    for condition in conditions:
        while not condition(view):
            time.sleep(POLL)
            view = json.load(DIRECT.open(address))
        times.append(time.perf_counter() - start)
    return times


def after_save(
    address: str, file: Path, source: str, *conditions: Callable[[View], bool]
) -> list[float]:
    """Counts the longest that the page can take to notice the save."""
    time.sleep(PAUSE)
    file.write_text(f"{source}// edit {next(EDITS)}\n", encoding="utf-8")
    return [POLL + taken for taken in until(address, *conditions)]


def report(name: str, rounds: list[list[float]]) -> None:
    for what, times in zip(("shown", "verdict"), zip(*rounds, strict=True), strict=False):
        print(f"{name}, {what}: {statistics.median(times):.2f} s, at worst {max(times):.2f} s")


def time_saves(address: str, file: Path, right: str) -> None:
    report("a save", [after_save(address, file, right, is_drawn, has_passed) for _ in range(MOVES)])
    loops: dict[str, tuple[str, Callable[[View], bool]]] = {
        "a loop": ("theta.length > 0", lambda view: "still running" in view["notes"][0]),
        "a loop that only a check meets": ("theta.length != 2", is_drawn),
    }
    for name, (condition, is_shown) in loops.items():
        looping = right.replace("double[] g =", f"while ({condition}) {{}}\ndouble[] g =")
        shown, mended = [], []
        for _ in range(ROUNDS):
            shown.append(after_save(address, file, looping, is_shown))
            mended.append(after_save(address, file, right, is_drawn, has_passed))
        report(name, shown)
        report("its mend", mended)


def main() -> None:
    with workspace() as home:
        file = home / "exercises" / ADAM
        right = (SOLUTIONS / ADAM).read_text(encoding="utf-8")
        file.write_text(right, encoding="utf-8")
        with Watcher(home, "adam") as watcher:
            save = statistics.median(saves(watcher, file, right, "passed", MOVES))
        command = ["./kata", "play", "adam", "--no-open", "--port", "0"]
        with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout
            view = server.stdout.readline().strip().replace("/?", "/view?") + "&adam.rate=0.1"
            try:
                until(view, has_passed)
                moves = [until(f"{view}&condition={26 + k}", is_drawn)[0] for k in range(MOVES)]
                time_saves(view, file, right)
            finally:
                server.terminate()
        slider = statistics.median(moves)
        print(f"a slider: {slider:.3f} s, which is {slider / save:.0%} of a save's {save:.3f} s")


if __name__ == "__main__":
    main()
