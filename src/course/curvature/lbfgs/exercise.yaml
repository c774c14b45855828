format: 1
title: L-BFGS
class: Lbfgs
order: 4
points: 15
hints:
  - >-
    The first loop goes from the newest pair to the oldest, and the second comes back. Keep each
    pair's a for the second loop.
  - γ comes from the newest pair. With no pairs, both loops are empty and d is just g.
  - >-
    In step, θ is changed in place, so keep a copy of it. Make the pair before you ask for the
    direction, and keep lastTheta up to date even when the pair is skipped.
source: >-
  J. Nocedal, Updating Quasi-Newton Matrices with Limited Storage, 1980. The form is PyTorch's.
scene:
  view: learnedCurvature
  says: >-
    From gradients alone, 12 of your steps take the loss to {loss}. Descent at its best rate is at
    {other}.
  holds: loss < other / 1e4
page:
  math:
    - 'H_0 &= \frac{s_m^\top y_m}{y_m^\top y_m} I'
    - 'H_k &= \left(I - \frac{s_k y_k^\top}{s_k^\top y_k}\right) H_{k-1} \left(I - \frac{y_k s_k^\top}{s_k^\top y_k}\right) + \frac{s_k s_k^\top}{s_k^\top y_k}'
    - '\theta &\leftarrow \theta - \eta H_m g'
  symbols: >-
    s and y are the changes in θ and in the gradient over each of the last m steps, oldest first.
    The two loops give the last product without forming a matrix.
  libraries: >-
    The golden runs, one of 300 steps, are PyTorch's `LBFGS` with `max_iter=1` and no line search.
    PyTorch also shortens its first step, which the oracle undoes, and skips a pair at 1e-10 where
    this rule has 1e-20.
