"""The form of a golden file."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Case = dict[str, Any]


@dataclass
class Golden:
    """Named cases, and the program that computed them."""

    oracle: str
    cases: dict[str, Case]

    def write(self, path: Path) -> None:
        """Writes one case a line, so that a diff shows which ones changed."""
        cases = ",\n".join(
            f"{json.dumps(name)}: {json.dumps(case, separators=(',', ':'))}"
            for name, case in self.cases.items()
        )
        text = f'{{"oracle": "{self.oracle}", "cases": {{\n{cases}\n}}}}\n'
        path.write_text(text, encoding="utf-8")
