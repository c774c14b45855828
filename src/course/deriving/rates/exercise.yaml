format: 1
title: Forecasting a run
class: Rates
order: 4
points: 15
hints:
  - >-
    For descent, plot the size of one step's factor against λ. Which two λ are worst, and what does
    a higher rate do to each? Remember that the target is for the loss, and not for e.
  - >-
    For momentum, eₖ = zᵏ gives a quadratic in z. Its two roots have a fixed product, so neither is
    large only if they are equal in size. Arrange that for every λ, with as small a γ as you can.
    Then count the steps by running the recurrence, as equal roots shrink more slowly than zᵏ.
  - >-
    For conjugate gradients, stretch and shift [μ, L] onto [−1, 1], and see where λ = 0 lands. P must
    be 1 there, so how small can it be on the rest? Commons Math has FastMath.acosh.
derive: true
source: >-
  B. T. Polyak, Some Methods of Speeding Up the Convergence of Iteration Methods, 1964, and M. R.
  Hestenes and E. Stiefel, Methods of Conjugate Gradients for Solving Linear Systems, 1952
scene:
  view: forecasts
  says: >-
    At κ = L/μ = 10,000, you forecast {descent} steps of descent, {momentum} of momentum and {best}
    of conjugate gradients. The first grows as κ, and the others as √κ.
  holds: descent > 30 * momentum
