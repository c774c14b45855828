format: 1
title: Test at a kink
class: SubgradientSuite
subject: QuantileLoss
order: 3
points: 10
hints:
  - >-
    Work out J(θ) + g·(z − θ) with Vectors.dot or a loop, and assert that J(z) is at least that,
    less 1e-9.
  - >-
    Draw θ, X and y from −1, 0 and 1, so that many residuals are exactly 0. Ask what r/|r| is there, and
    whether your assertion would notice.
  - >-
    In many rows, other rows' slack hides a slope that is too steep. Use two rows, and a z close to
    θ, on either side. A slope that is too gentle shows when z is nearer the kink than θ.
