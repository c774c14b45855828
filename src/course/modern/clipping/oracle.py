"""The golden values of clipping."""

import numpy
import optax
from golden import Case, Golden
from with_optax import OPTAX


def case(gradient: list[float], limit: float) -> Case:
    clipped, _ = optax.clip_by_global_norm(limit).update(numpy.array(gradient, dtype=float), ())
    return {"gradient": gradient, "limit": limit, "clipped": clipped.tolist()}


def golden() -> Golden:
    cases = {
        "short": case([0.3, -0.4], 5),
        "zero": case([0, 0], 1),
        "small entries": case([0.6, -0.6, 0.6, 0.6], 1),
        "huge": case([3e40, -1e39, 7], 2.5),
        "tiny": case([3e-9, -4e-9], 1e-9),
    }
    return Golden(OPTAX, cases)
