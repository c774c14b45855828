format: 1
title: Warm-up and cosine decay
class: WarmupCosine
order: 8
points: 5
hints:
  - >-
    factor has three cases. step only counts, and hands the work to inner with a smaller rate.
  - t, W and T are ints, and dividing one int by another rounds down.
  - >-
    The cosine's own progress runs from 0 at t = W to 1 at t = T. Count the step before you use
    it, so that the first has t = 1.
source: >-
  I. Loshchilov and F. Hutter, SGDR: Stochastic Gradient Descent with Warm Restarts, 2016,
  https://arxiv.org/abs/1608.03983. The form, with its warm-up, is optax's.
scene:
  view: settling
  says: >-
    On noisy gradients the constant rate ends on a floor of {other}, and your schedule goes down
    to {loss}.
  holds: loss < other / 5
page:
  math:
    - 'f &= \frac{t}{W} \quad (t \le W)'
    - 'f &= \frac{1}{2} + \frac{1}{2} \cos \frac{\pi (\min(t, T) - W)}{T - W} \quad (t \gt W)'
  symbols: Step t, counted from 1, takes the rate fη. W of the T steps are the warm-up.
  libraries: >-
    The golden values are optax's `warmup_cosine_decay_schedule` at t. optax counts its own steps
    from 0, so there the first step has a rate of 0.
