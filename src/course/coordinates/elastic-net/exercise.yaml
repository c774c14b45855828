format: 1
title: The elastic net
class: ElasticNet
order: 3
points: 15
hints:
  - >-
    Copy your lasso's fit and softThreshold here, and get fit to pass before you go on to path and
    best.
  - >-
    Two things change: the threshold is αρ, and the divisor gains α(1 − ρ). Neither applies to the
    intercept. In path, keep fitting one and the same array.
  - >-
    In path, call fit(theta, data, alphas[k], rho, sweeps) and store theta.clone(). In best, the
    squared error of path[k] is dot(r, r) for r = residuals(path[k], validation).
