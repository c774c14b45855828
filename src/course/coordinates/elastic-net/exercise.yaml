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
    path can hand one θ from fit to fit, but each entry that it returns must be a copy. best needs
    to remember the least error so far, as well as where it was.
scene:
  view: sharing
  says: >-
    Given two copies of a column at α = 0.3, the lasso gives them {lassoOne} and {lassoTwin}, and
    your net shares: {one} and {twin}.
  holds: abs(one - twin) + abs(lassoTwin) < 0.01
