format: 1
title: Newton's method
class: Newton
order: 2
points: 10
hints:
  - >-
    Commons Math can solve the system:
    new LUDecomposition(matrix, Double.MIN_NORMAL).getSolver().solve(vector).
  - λI adds λ to the diagonal only. Add it to a copy, as the Hessian is the caller's.
  - >-
    Each step asks afresh for the gradient and the Hessian at the current θ. There is no learning
    rate.
source: >-
  J. Nocedal and S. J. Wright, Numerical Optimization, 2006. The golden values are mpmath's.
scene:
  view: roundTheBend
  says: >-
    Thirty of your steps take the loss to {loss}. After a thousand, descent is still at {other}.
  holds: loss < other / 1e4
page:
  math:
    - 'd &= (H + \lambda I)^{-1} g'
    - '\theta &\leftarrow \theta - d'
  symbols: g and H are the gradient and the Hessian at θ, and λ is the damping.
  libraries: >-
    PyTorch's and optax's optimizers have no plain Newton step: H has p² entries, which is too many
    for a large model. [L-BFGS](lbfgs.md) estimates d without it.
