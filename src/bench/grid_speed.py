"""`kata grid` against the same grid in PyTorch, as whole processes. Needs the oracle's Python."""

import sys

from harness import compare, scratch_copy, seconds


def main() -> None:
    with scratch_copy() as home:
        kata, pytorch = [], []
        for _ in range(3):
            kata += [seconds(["./kata", "grid"], home) for _ in range(3)]
            pytorch.append(seconds([sys.executable, "src/oracle/grid.py", "torch.csv"], home))
        compare("kata grid", kata, pytorch)


if __name__ == "__main__":
    main()
