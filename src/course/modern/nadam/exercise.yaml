format: 1
title: NAdam
class: Nadam
order: 4
points: 10
hints:
  - >-
    t, μ, ν and w are the same for every parameter. Work them out once, before the loop.
  - >-
    ν is what μ will be at the next step. The field weight holds w, and only μ goes into it.
  - m still decays by β₁, not by μ. m̂ has two fractions, each with its own divisor.
rate: 0.002
settings:
  - {name: beta1, usual: 0.9, range: "[0, 1)"}
  - {name: beta2, usual: 0.999, range: "[0, 1)"}
  - {name: epsilon, usual: 1e-8, range: "(0, inf)"}
  - {name: momentumDecay, symbol: ψ, usual: 0.004, range: "[0, inf)"}
rule: |
  t ← t + 1
  μ = β₁(1 − 0.96^(tψ) / 2)
  ν = β₁(1 − 0.96^((t + 1)ψ) / 2)
  w ← μw + 1 − μ
  m ← β₁m + (1 − β₁)g
  v ← β₂v + (1 − β₂)g²
  m̂ = νm / (νw + 1 − ν) + (1 − μ)g / w
  v̂ = v / (1 − β₂ᵗ)
  θ ← θ − ηm̂ / (√v̂ + ε)
source: >-
  T. Dozat, Incorporating Nesterov Momentum into Adam, 2016,
  https://openreview.net/forum?id=OM0jvwB8jIp57ZJjtNEZ. The form is PyTorch's.
scene:
  view: nadam.rate=0.5&with=adam&adam.rate=0.5&steps=60
  says: >-
    Feeling each turn sooner, you overshoot less: after {steps} steps your loss is {loss}, and
    Adam's is {other}.
  holds: loss < other / 10
try:
  - ask: At the same large rate, which swings past the minimum more?
    choices: [Adam, NAdam]
    right: Adam
    view: nadam.rate=0.5&with=adam&adam.rate=0.5&steps=60
    says: Adam's loss rises in {otherRises} steps, and NAdam's in {rises}.
    holds: rises < otherRises
  - ask: "Adam's first step is exactly η long. NAdam's is:"
    choices: [Shorter, The same, Longer]
    right: Longer
    view: nadam.rate=0.2&steps=10
    says: g counts once by itself and once through m, so at η = {rate} the step is {move}.
    holds: move > 1.01*rate
page:
  note: >-
    PyTorch keeps the product of all the μ so far, which is 1 − w. At its default ψ, μ is still
    below 0.5 after 600 steps, so the three libraries' NAdams differ widely. Keras's ψ cannot be changed.
  forms:
    warmed up: as above
    constant momentum:
      - t ← t + 1
      - m ← β₁m + (1 − β₁)g
      - v ← β₂v + (1 − β₂)g²
      - m̂ = β₁m / (1 − β₁^(t + 1)) + (1 − β₁)g / (1 − β₁ᵗ)
      - v̂ = v / (1 − β₂ᵗ)
      - θ ← θ − ηm̂ / (√v̂ + ε)
  rows:
    PyTorch: [warmed up, "η = 0.002, β₁ = 0.9, β₂ = 0.999, ε = 1e-8, ψ = 0.004", maximize, weight_decay, decoupled_weight_decay]
    optax: [constant momentum, "η = ?, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
    Keras: [warmed up, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-7, ψ = 1", decoupled_weight_decay]
