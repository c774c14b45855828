"""How long `kata grid --data` takes on a large file of 20 columns, in a 512 MB heap."""

import argparse
import csv
import filecmp
import random
from pathlib import Path

from harness import compare, seconds, workspace

COLUMNS = 20
CURVES = "grid/curves.csv"


def write_table(path: Path, rows: int) -> None:
    draws = random.Random(1)
    with open(path, "w", newline="", encoding="utf-8") as file:
        out = csv.writer(file)
        out.writerow([*(f"x{j}" for j in range(COLUMNS)), "y"])
        for _ in range(rows):
            x = [round(draws.gauss(j, 1 + j), 4) for j in range(COLUMNS)]
            out.writerow([*x, round(sum(x) / 10 + draws.gauss(0, 1), 4)])


def time_grid(jar: Path, table: Path, folder: Path) -> float:
    """Runs in a new folder, so that each jar takes its own solutions, and compiles them."""
    folder.mkdir()
    java: list[str | Path] = ["java", "-Xmx512m", "-XX:+UseSerialGC", "-jar", jar.resolve()]
    return seconds([*java, "grid", "--data", table, "--target", "y"], folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", nargs="?", type=Path, help="another version's descent.jar")
    parser.add_argument("--rows", type=int, default=100_000)
    args = parser.parse_args()
    with workspace() as home:
        table, ours, theirs = (home.parent / name for name in ("data.csv", "ours", "theirs"))
        write_table(table, args.rows)
        time = time_grid(home / "tool/descent.jar", table, ours)
        print(f"{args.rows} rows: {time:.1f} s", flush=True)
        if args.baseline:
            compare("against the baseline", [time], [time_grid(args.baseline, table, theirs)])
            same = filecmp.cmp(ours / CURVES, theirs / CURVES, shallow=False)
            print(CURVES, "is the same" if same else "differs")


if __name__ == "__main__":
    main()
