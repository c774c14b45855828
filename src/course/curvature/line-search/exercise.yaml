format: 1
title: Backtracking line search
class: LineSearch
order: 1
points: 10
hints:
  - J(θ) and g·d do not change during the search, so ask for them once.
  - Each try needs its own point θ + ηd, made from the untouched θ.
  - >-
    Return as soon as the condition holds. Every comparison with NaN is false, so test for
    success, and not for failure.
source: >-
  L. Armijo, Minimization of Functions Having Lipschitz Continuous First Partial Derivatives, 1966.
  The form is optax's.
scene:
  view: untuned
  says: >-
    Both start from η = 1, which is far above 2/L. Your search takes the loss to {loss} in 40
    steps, and two fixed steps take it to {other}.
  holds: loss < other / 1e6
page:
  math:
    - '\eta &= \max \lbrace \eta_0 2^{-k} : J(\theta + \eta_0 2^{-k} d) \le J(\theta) + c \, \eta_0 2^{-k} \, g^\top d, \ 0 \le k \lt 50 \rbrace'
  symbols: >-
    d is the direction, g the gradient at θ, and η₀ the first rate. If no try passes, the rate is 0.
  libraries: >-
    The golden values come from optax's `scale_by_backtracking_linesearch`, set to halve. By default
    it multiplies by 0.8, and starts each search from 1.5 times the last rate.
