"""`mvn verify` in a fresh clone of HEAD, against the same in another commit's."""

import argparse
import tempfile
from pathlib import Path

from harness import PROJECT, compare, seconds


def time_build(commit: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        clone = Path(folder)
        seconds(["git", "clone", "--quiet", PROJECT, clone], PROJECT)
        seconds(["git", "checkout", "--quiet", commit], clone)
        taken = seconds(["mvn", "-B", "verify"], clone)
    print(f"{commit}: {taken:.0f} s", flush=True)
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", help="the other commit")
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    ours, theirs = [], []
    # They take turns, as the machine's speed drifts.
    for _ in range(args.runs):
        ours.append(time_build("HEAD"))
        theirs.append(time_build(args.baseline))
    compare("mvn verify", ours, theirs)


if __name__ == "__main__":
    main()
