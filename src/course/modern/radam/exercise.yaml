format: 1
title: RAdam
class: Radam
order: 5
points: 10
hints:
  - R, ρ and q depend on t and β₂ alone. Work them out once, before the loop.
  - m and v are updated at every step, even while ρ is too small for v to be used.
  - >-
    While ρ is at most 5, the step is just ηm̂. Take the root of q only after that, as q may be
    negative before.
rate: 0.001
settings:
  - {name: beta1, usual: 0.9, range: "[0, 1)"}
  - {name: beta2, usual: 0.999, range: "[0, 1)"}
  - {name: epsilon, usual: 1e-8, range: "(0, inf)"}
rule: |
  t ← t + 1
  R = 2 / (1 − β₂) − 1
  ρ = R − 2tβ₂ᵗ / (1 − β₂ᵗ)
  q = (ρ − 4)(ρ − 2)R / ((R − 4)(R − 2)ρ)
  m ← β₁m + (1 − β₁)g
  v ← β₂v + (1 − β₂)g²
  m̂ = m / (1 − β₁ᵗ)
  a = if ρ > 5 then √(q(1 − β₂ᵗ)) / (√v + ε) else 1
  θ ← θ − ηa·m̂
source: >-
  L. Liu and others, On the Variance of the Adaptive Learning Rate and Beyond, 2019,
  https://arxiv.org/abs/1908.03265. The form is PyTorch's.
scene:
  view: problem=saddle&radam.rate=0.3&with=adam&adam.rate=0.3&steps=150
  says: >-
    The first sideways slope is only 0.0001. Adam takes a full step of {otherMove} on that
    evidence, and you take {move}.
  holds: move < otherMove / 1000
try:
  - ask: "Adam copes with any steepness. At η = 0.2, in a valley with L = 1000, RAdam:"
    choices: [Copes too, Flies off]
    right: Flies off
    view: condition=1000&radam.rate=0.2&with=adam&adam.rate=0.2&steps=20
    says: >-
      Its first five steps are not adapted, so they need a small rate. The loss goes from {first}
      to {loss}.
    holds: loss > 100*first
  - ask: At the same small rate, which has gone further after 100 steps?
    choices: [Adam, RAdam]
    right: Adam
    view: radam.rate=0.03&with=adam&adam.rate=0.03&steps=100
    says: "RAdam is still warming up: its loss is {loss}, against {other}."
    holds: other < loss / 2
page:
  note: ρ never passes 5 unless β₂ is above 2/3. With a smaller β₂, the rule never adapts. Keras 3.15 has no RAdam.
  forms:
    ε beside √v: as above
    ε beside √v̂:
      - t ← t + 1
      - R = 2 / (1 − β₂) − 1
      - ρ = R − 2tβ₂ᵗ / (1 − β₂ᵗ)
      - q = (ρ − 4)(ρ − 2)R / ((R − 4)(R − 2)ρ)
      - m ← β₁m + (1 − β₁)g
      - v ← β₂v + (1 − β₂)g²
      - m̂ = m / (1 − β₁ᵗ)
      - v̂ = v / (1 − β₂ᵗ)
      - a = if ρ ≥ 5 then √q / (√v̂ + ε) else 1
      - θ ← θ − ηa·m̂
  rows:
    PyTorch: [ε beside √v, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8", maximize, weight_decay, decoupled_weight_decay]
    optax: [ε beside √v̂, "η = ?, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
