"""`kata grid` against the same grid in PyTorch, as whole processes. Needs the oracle's Python."""

import sys

from harness import PROJECT, compare, seconds, workspace


def main() -> None:
    script = PROJECT / "src/oracle/grid.py"
    with workspace() as home:
        first, again, bare, pytorch = [], [], [], []
        for _ in range(3):
            for compiled in (home / ".descent/cache").glob("*.classes"):
                compiled.unlink()
            first.append(seconds(["./kata", "grid"], home))
            again.append(seconds(["./kata", "grid"], home))
            bare.append(seconds(["java", "-jar", "tool/descent.jar", "grid"], home))
            pytorch.append(seconds([sys.executable, script, "torch.csv"], home))
        compare("kata grid, the first time", first, pytorch)
        compare("kata grid, again", again, pytorch)
        compare("the bare jar, again", bare, pytorch)


if __name__ == "__main__":
    main()
