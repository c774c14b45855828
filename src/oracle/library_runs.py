"""What the runs of PyTorch's and optax's optimizers share.

They confirm the rules that the docs ascribe to those libraries. Each runs at its own defaults,
given only what it requires. The two kinds of momentum run at a changing rate, which is what tells
their forms apart.
"""

from pathlib import Path

FOLDER = Path(__file__).parents[1] / "test" / "resources" / "library-runs"
GRADIENTS = [1e-6, -3e-4, 2.0, 0.0, -0.5]
REQUIRED_RATE = 0.1
MOMENTUM = 0.9
