"""How `kata grid --data` grows with the rows of a 20-column file, in a 512 MB heap."""

import csv
import os
import random

from harness import seconds, workspace

COLUMNS = 20


def main() -> None:
    draws = random.Random(1)
    with workspace() as home:
        os.environ["JDK_JAVA_OPTIONS"] = "-Xmx512m"
        times = []
        for rows in (10_000, 100_000):
            with open(home / "data.csv", "w", newline="", encoding="utf-8") as file:
                out = csv.writer(file)
                out.writerow([*(f"x{j}" for j in range(COLUMNS)), "y"])
                for _ in range(rows):
                    x = [round(draws.gauss(j, 1 + j), 4) for j in range(COLUMNS)]
                    out.writerow([*x, round(sum(x) / 10 + draws.gauss(0, 1), 4)])
            times.append(seconds(["./kata", "grid", "--data", "data.csv", "--target", "y"], home))
            print(f"{rows} rows: {times[-1]:.1f} s", flush=True)
        print(f"ten times the rows takes {times[1] / times[0]:.1f} times as long")


if __name__ == "__main__":
    main()
