"""The golden values of warmup-cosine."""

import optax
from golden import Case, Golden
from with_optax import OPTAX


def case(warmup: int, total: int, steps: int) -> Case:
    schedule = optax.warmup_cosine_decay_schedule(0.0, 1.0, warmup, total)
    factors = [float(schedule(float(t))) for t in range(1, steps + 1)]
    return {"warmup": warmup, "total": total, "factors": factors}


def golden() -> Golden:
    return Golden(
        OPTAX, {"worked": case(2, 6, 8), "no warm-up": case(0, 3, 7), "long": case(37, 280, 300)}
    )
