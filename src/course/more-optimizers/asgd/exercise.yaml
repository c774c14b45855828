format: 1
title: Averaged SGD
class: Asgd
order: 2
points: 10
hints:
  - >-
    There are two jobs: step moves θ and updates a, and average() hands out a copy of a. r, t and n
    are single numbers, so work them out outside the loop.
  - >-
    The first call steps at the η that it is given. Every later call steps at the r that the call
    before it left in nextRate.
  - >-
    Count t first. In the loop, move θ and then let a take in the new θ. Only after the loop, work
    out the next r, from this call's η and not from the old r.
rate: 0.01
settings:
  - {name: lambd, symbol: λ, usual: 1e-4, range: "[0, inf)"}
  - {name: alpha, usual: 0.75, range: "[0, inf)"}
  - {name: t0, usual: 1e6, range: "[0, inf)"}
rule: |
  r starts at η
  t ← t + 1
  n = max(1, t − 1 − t₀)
  θ ← θ − r(g + λθ)
  a ← a + (θ − a) / n
  r ← η / (1 + ληt)^α
source: >-
  B. T. Polyak and A. B. Juditsky, Acceleration of Stochastic Approximation by Averaging, 1992.
  The form is PyTorch's.
scene:
  view: condition=3&noise=1&asgd.rate=0.3&asgd.lambd=0.3&with=sgd&sgd.rate=0.3&steps=400
  says: >-
    This is θ, before any averaging. Its falling rate calms the noise: the loss is {loss}, against
    {other} at a constant rate.
  holds: loss < other / 3
try:
  - ask: "At the usual settings, θ's path beside plain descent's is:"
    choices: [Much smoother, Almost the same]
    right: Almost the same
    view: asgd.rate=0.03&with=sgd&sgd.rate=0.03&steps=40
    says: >-
      The losses are {loss} and {other}. The average never steers θ, so it helps only if you read
      it out.
    holds: abs(loss - other) < other / 100
  - ask: "With λ = 10 and α = 2, the rate falls as 1/t². After 300 steps, θ has:"
    choices: [Reached the minimum, Stopped short]
    right: Stopped short
    view: asgd.rate=0.01&asgd.lambd=10&asgd.alpha=2&steps=300
    says: Such rates have a finite sum. The last step is {lastMove}, with the loss still at {loss}.
    holds: max(lastMove / move, 1e-4 / loss) < 0.01
page:
  note: >-
    The average a never steers θ: PyTorch keeps it in the optimizer's state, as `ax`. A step's rate
    is worked out in the step before, so a schedule acts a step late. `weight_decay` acts as λ does,
    but does not lower the rate. optax 0.2.8 and Keras 3.15 have no ASGD.
  forms:
    averaged: as above
  rows:
    PyTorch: [averaged, "η = 0.01, λ = 1e-4, α = 0.75, t₀ = 1e6", maximize, weight_decay]
