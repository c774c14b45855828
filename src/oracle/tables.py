"""Prints NumPy's closed form on the public tables of PublicTablesTest. No Java code is involved.

python src/oracle/tables.py FOLDER
"""

import csv
import sys
from pathlib import Path

import numpy as np

# The target, the categories and the columns left out, by position, as one would tell R's lm.
TABLES: dict[str, tuple[int, list[int], list[int]]] = {
    "Advertising.csv": (4, [], [0]),
    "Auto.csv": (0, [], [8]),
    "insurance.csv": (6, [1, 4, 5], []),
    "abalone.csv": (8, [0], []),
    "bike-day.csv": (16, [2], [0, 1, 14, 15]),
}


def main() -> None:
    for name, (target, categories, left_out) in TABLES.items():
        with open(Path(sys.argv[1], name), newline="", encoding="utf-8") as file:
            rows = [row for row in csv.reader(file) if "?" not in row]
        columns = np.array(rows if name == "abalone.csv" else rows[1:]).T
        features = []
        for j, column in enumerate(columns):
            if j in categories:
                features += [column == level for level in sorted(set(column))[1:]]
            elif j != target and j not in left_out:
                features.append(column.astype(float))
        y = columns[target].astype(float)
        x = np.column_stack([*features, np.ones(len(y))])
        validation, training = np.split(
            np.random.RandomState(100).permutation(len(y)), [(len(y) + 9) // 10]
        )
        theta = np.linalg.lstsq(x[training], y[training])[0]
        mse = np.mean((x[validation] @ theta - y[validation]) ** 2)
        print(f"{name}: validation MSE {mse:.12g}, first weight {theta[0]:.12g}")


if __name__ == "__main__":
    main()
