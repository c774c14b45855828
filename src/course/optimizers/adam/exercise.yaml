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
scene:
  view: condition=100&adam.rate=0.2&with=sgd&sgd.rate=0.019&steps=80
  says: >-
    Your first step is η = {move} long however steep the wall, and after {steps} your loss is
    {loss}, against plain descent's {other}.
  holds: loss < other / 5
try:
  - ask: >-
      At the start, the gradient of θ₁ is 11 times that of θ₀. Which moves further in the first
      step?
    choices: [θ₀, θ₁, Both the same]
    right: Both the same
    view: adam.rate=0.2&steps=10
    says: After the corrections m̂ is g and √v̂ is its size, so each moves by η, which is {move}.
    holds: abs(move - rate) < 1e-6
  - ask: >-
      On a steep valley along the axes, this reaches the minimum. Turn the valley by 45 degrees, and
      it is:
    choices: [Just as quick, Far slower]
    right: Far slower
    view: condition=1000&rotation=45&adam.rate=0.2&steps=150
    says: >-
      Adam rescales each parameter, and cannot rescale a diagonal. The loss is still {loss}. Slide
      the rotation back to 0.
    holds: loss > 0.01
  - ask: On the paper's data, each at a good rate, which has the lower loss after 60 steps?
    choices: [Adam, Nesterov]
    right: Nesterov
    view: problem=paper&adam.rate=0.3&with=nesterov&nesterov.rate=0.3
    says: This is the paper's finding too. Adam is {loss} above the minimum, and Nesterov {other}.
    holds: other < loss / 10
page:
  note: >-
    Folding the corrections into the rate makes ε count for more in the first steps, so no ε above 0
    makes Keras match PyTorch. Tribuo 4.3.2
    multiplies by √v + ε where the others divide, so its steps are not Adam's. Tribuo 5 was not run.
  forms:
    corrected: as above
    folded: [t ← t + 1, m ← β₁m + (1 − β₁)g, v ← β₂v + (1 − β₂)g², a = η√(1 − β₂ᵗ) / (1 − β₁ᵗ), θ ← θ − a·m / (√v + ε)]
    multiplied: [t ← t + 1, m ← β₁m + (1 − β₁)g, v ← β₂v + (1 − β₂)g², a = η√(1 − β₂ᵗ) / (1 − β₁ᵗ), θ ← θ − a·m(√v + ε)]
  rows:
    PyTorch: [corrected, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8", maximize, weight_decay, decoupled_weight_decay, amsgrad]
    optax: [corrected, "η = ?, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
    Tribuo: [multiplied, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-6"]
    Keras: [folded, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-7", decoupled_weight_decay, amsgrad]
    scikit-learn: [folded, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
    ND4J: [folded, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
    DJL: [folded, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
