"""The form of a golden file."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import mpmath
import numpy
import sklearn
import torch

Case = dict[str, Any]

PYTORCH = f"PyTorch {torch.__version__}"
MPMATH = f"mpmath {mpmath.__version__}"
NUMPY = f"NumPy {numpy.__version__}"
SKLEARN = f"scikit-learn {sklearn.__version__}"

mpmath.mp.dps = 50
torch.set_default_dtype(torch.float64)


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
