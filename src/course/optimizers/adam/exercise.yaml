format: 1
title: Adam
class: Adam
order: 7
points: 10
hints:
  - >-
    firstMoment is m and secondMoment is v. One line of the rule belongs outside the loop over
    parameters.
  - >-
    Advance t once, before the loop. Keep m̂ and v̂ in local variables, so that the stored moments
    stay uncorrected.
  - >-
    Keep m̂ and v̂ in local variables, so that the fields stay uncorrected. Each has its own β in
    its power. Check the first step by hand: it should be almost exactly η long.
rate: 0.001
settings:
  - {name: beta1, usual: 0.9, range: "[0, 1)"}
  - {name: beta2, usual: 0.999, range: "[0, 1)"}
  - {name: epsilon, usual: 1e-8, range: "(0, inf)"}
rule: |
  t ← t + 1
  m ← β₁m + (1 − β₁)g
  v ← β₂v + (1 − β₂)g²
  m̂ = m / (1 − β₁ᵗ)
  v̂ = v / (1 − β₂ᵗ)
  θ ← θ − ηm̂ / (√v̂ + ε)
source: >-
  D. P. Kingma and J. Ba, Adam: A Method for Stochastic Optimization, 2014,
  https://arxiv.org/abs/1412.6980
page:
  note: >-
    Folding the corrections into the rate makes ε count for more in the first steps. Tribuo 4.3.2
    multiplies by √v + ε where the others divide, so its steps are not Adam's. Tribuo 5 was not run.
  forms:
    corrected: [t ← t + 1, m ← β₁m + (1 − β₁)g, v ← β₂v + (1 − β₂)g², m̂ = m / (1 − β₁ᵗ), v̂ = v / (1 − β₂ᵗ), θ ← θ − ηm̂ / (√v̂ + ε)]
    folded: [t ← t + 1, m ← β₁m + (1 − β₁)g, v ← β₂v + (1 − β₂)g², a = η√(1 − β₂ᵗ) / (1 − β₁ᵗ), θ ← θ − a·m / (√v + ε)]
    multiplied: [t ← t + 1, m ← β₁m + (1 − β₁)g, v ← β₂v + (1 − β₂)g², a = η√(1 − β₂ᵗ) / (1 − β₁ᵗ), θ ← θ − a·m(√v + ε)]
  rows:
    PyTorch: [corrected, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
    optax: [corrected, "η = ?, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
    Tribuo: [multiplied, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-6"]
    Keras: [folded, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-7"]
    scikit-learn: [folded, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
    ND4J: [folded, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
    DJL: [folded, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
