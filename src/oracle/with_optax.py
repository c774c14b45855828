"""optax at full precision, in environment-optax.yml."""

import jax
import optax

OPTAX = f"optax {optax.__version__}"

jax.config.update("jax_enable_x64", True)
