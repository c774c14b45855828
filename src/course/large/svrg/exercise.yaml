format: 1
title: "SVRG: variance reduction"
class: Svrg
order: 1
points: 10
hints:
  - >-
    data.select(batch) gives the rows of a batch, and loss.gradient takes any θ and any rows.
  - θ is changed in place, so the snapshot must be a copy.
  - >-
    Both gradients in a step are on the same batch. The full gradient is worked out once, before
    the loop.
source: >-
  R. Johnson and T. Zhang, Accelerating Stochastic Gradient Descent Using Predictive Variance
  Reduction, 2013. The golden values are mpmath's.
scene:
  view: noFloor
  says: >-
    At the same constant rate, SGD stops on a floor of {other} above the minimum, and you go down
    to {loss}.
  holds: loss < other / 1e4
page:
  math:
    - 'g &= \nabla J_B(\theta) - \nabla J_B(s) + \nabla J(s)'
    - '\theta &\leftarrow \theta - \eta g'
  symbols: B is the step's batch, and s is θ as it was at the start of the epoch.
  libraries: Neither PyTorch nor optax has it. Here the next snapshot is the epoch's last θ.
