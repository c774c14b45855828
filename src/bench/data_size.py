"""How long `kata grid --data` takes on a large file of 20 columns, in a 512 MB heap."""

import argparse
import csv
import random
from pathlib import Path

from harness import compare, seconds, workspace

COLUMNS = 20
CURVES = "grid/curves.csv"
STEP = ("optimizer", "batch", "learning_rate", "momentum", "step")
LOSSES = ("train_mse", "validation_mse")


def write_table(path: Path, rows: int) -> None:
    draws = random.Random(1)
    with open(path, "w", newline="", encoding="utf-8") as file:
        out = csv.writer(file)
        out.writerow([*(f"x{j}" for j in range(COLUMNS)), "y"])
        for _ in range(rows):
            x = [round(draws.gauss(j, 1 + j), 4) for j in range(COLUMNS)]
            out.writerow([*x, round(sum(x) / 10 + draws.gauss(0, 1), 4)])


def time_grid(jar: Path, table: Path, folder: Path, flags: list[str]) -> float:
    """Runs in a new folder, so that each jar takes its own solutions, and compiles them."""
    folder.mkdir()
    java: list[str | Path] = ["java", "-Xmx512m", "-XX:+UseSerialGC", "-jar", jar.resolve()]
    return seconds([*java, "grid", "--data", table, "--target", "y", *flags], folder)


def read_losses(path: Path) -> dict[tuple[str, ...], float]:
    """Returns each loss, under its run, its step and its column."""
    with open(path, newline="", encoding="utf-8") as file:
        return {
            (*(row[name] for name in STEP), loss): float(row[loss])
            for row in csv.DictReader(file)
            for loss in LOSSES
        }


def compare_curves(ours: Path, theirs: Path) -> None:
    now, then = read_losses(ours), read_losses(theirs)
    gap = max(abs(now[key] / then[key] - 1) for key in now.keys() & then.keys())
    print(
        f"{len(now)} losses against {len(then)}; those in both differ by {gap:.1e} of each at most"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", nargs="?", type=Path, help="another version's descent.jar")
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--rates", help="in place of each version's own search for rates")
    args = parser.parse_args()
    flags = ["--rates", args.rates] if args.rates else []
    with workspace() as home:
        table, ours, theirs = (home.parent / name for name in ("data.csv", "ours", "theirs"))
        write_table(table, args.rows)
        time = time_grid(home / "tool/descent.jar", table, ours, flags)
        print(f"{args.rows} rows: {time:.1f} s", flush=True)
        if args.baseline:
            compare(
                "against the baseline", [time], [time_grid(args.baseline, table, theirs, flags)]
            )
            compare_curves(ours / CURVES, theirs / CURVES)


if __name__ == "__main__":
    main()
