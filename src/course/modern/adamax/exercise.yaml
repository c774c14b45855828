format: 1
title: Adamax
class: Adamax
order: 3
points: 10
hints:
  - >-
    m and its correction are as in Adam. There is no v, no root and no second correction.
  - >-
    u is whichever is larger: its own old value after fading, or the size of this gradient with ε
    added.
  - >-
    Only the old u is multiplied by β₂, and ε goes inside the maximum, beside |g|. The step then
    divides by u alone.
rate: 0.002
settings:
  - {name: beta1, usual: 0.9, range: "[0, 1)"}
  - {name: beta2, usual: 0.999, range: "[0, 1)"}
  - {name: epsilon, usual: 1e-8, range: "(0, inf)"}
rule: |
  t ← t + 1
  m ← β₁m + (1 − β₁)g
  u ← max(β₂u, |g| + ε)
  m̂ = m / (1 − β₁ᵗ)
  θ ← θ − ηm̂ / u
source: >-
  D. P. Kingma and J. Ba, Adam: A Method for Stochastic Optimization, 2014,
  https://arxiv.org/abs/1412.6980. The form is PyTorch's.
scene:
  view: adamax.rate=0.3&with=adam&adam.rate=0.3&steps=80
  says: >-
    Your first step is η = {move} long, like Adam's, and the later ones are more careful. After
    {steps} your loss is {loss}, against {other}.
  holds: abs(move - rate) < 1e-6
try:
  - ask: "Make the valley 40 times as steep. The first step is then:"
    choices: [Longer, The same, Shorter]
    right: The same
    view: condition=1000&adamax.rate=0.2&steps=10
    says: m̂ is g and u is its size, so each parameter moves by η, which is {move}.
    holds: abs(move - rate) < 1e-6
  - ask: >-
      The first gradients of Rosenbrock's bend are its largest. Which gets further in 1000 steps?
    choices: [Adam, Adamax]
    right: Adam
    view: problem=rosenbrock&adamax.rate=0.05&with=adam&adam.rate=0.05&steps=1000
    says: >-
      u fades by only 0.1% a step, so the start holds Adamax back: {loss} against {other}.
    holds: other < loss / 10
page:
  note: Where ε is inside the maximum, u is never 0, and the step can divide by it alone.
  forms:
    ε in the maximum: as above
    ε outside:
      - t ← t + 1
      - m ← β₁m + (1 − β₁)g
      - u ← max(β₂u, |g|)
      - m̂ = m / (1 − β₁ᵗ)
      - θ ← θ − ηm̂ / (u + ε)
  rows:
    PyTorch: [ε in the maximum, "η = 0.002, β₁ = 0.9, β₂ = 0.999, ε = 1e-8", maximize, weight_decay]
    optax: [ε in the maximum, "η = ?, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
    Keras: [ε outside, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-7", decoupled_weight_decay]
