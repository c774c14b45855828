"""`kata grid` against the same grid in PyTorch, as whole processes. Needs the oracle's Python."""

import sys

from harness import PROJECT, compare, seconds, workspace


def main() -> None:
    script = PROJECT / "src/oracle/grid.py"
    with workspace() as home:
        first, again, pytorch, one_core = [], [], [], []
        for _ in range(3):
            for compiled in (home / ".descent/cache").glob("*.classes"):
                compiled.unlink()
            first.append(seconds(["./kata", "grid"], home))
            again.append(seconds(["./kata", "grid"], home))
            pytorch.append(seconds([sys.executable, script, "torch.csv"], home))
            one_core.append(seconds([sys.executable, script, "torch.csv", "--jobs", "1"], home))
        compare("kata grid, the first time", first, pytorch)
        compare("kata grid, again", again, pytorch)
        compare("again, against PyTorch on one core", again, one_core)


if __name__ == "__main__":
    main()
