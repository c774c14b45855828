format: 1
title: AMSGrad
class: AmsGrad
order: 2
points: 10
hints:
  - >-
    Start from your Adam. There is one more array to keep up, and it takes the place of v in the
    divisor.
  - >-
    Update v first, and then let largestSecond remember it if it is a record. v itself goes on
    decaying.
  - >-
    Compare the uncorrected v with u. The correction comes afterwards, in a local variable.
rate: 0.001
settings:
  - {name: beta1, usual: 0.9, range: "[0, 1)"}
  - {name: beta2, usual: 0.999, range: "[0, 1)"}
  - {name: epsilon, usual: 1e-8, range: "(0, inf)"}
rule: |
  t ← t + 1
  m ← β₁m + (1 − β₁)g
  v ← β₂v + (1 − β₂)g²
  u ← max(u, v)
  m̂ = m / (1 − β₁ᵗ)
  û = u / (1 − β₂ᵗ)
  θ ← θ − ηm̂ / (√û + ε)
source: >-
  S. J. Reddi, S. Kale and S. Kumar, On the Convergence of Adam and Beyond, 2018,
  https://openreview.net/forum?id=ryQu7f-RZ. The form is PyTorch's.
scene:
  view: amsgrad.rate=0.3&amsgrad.beta1=0.5&amsgrad.beta2=0.8&with=adam&adam.rate=0.3&adam.beta1=0.5&adam.beta2=0.8&steps=200
  says: >-
    With a short memory, Adam forgets the steep wall and its loss jumps up again, to end at
    {other}. Yours falls to {loss}.
  holds: loss < other / 1000
try:
  - ask: With β₂ = 0.8 both forget quickly. Which settles at the minimum?
    choices: [Adam, AMSGrad, Both]
    right: AMSGrad
    view: amsgrad.rate=0.3&amsgrad.beta1=0.5&amsgrad.beta2=0.8&with=adam&adam.rate=0.3&adam.beta1=0.5&adam.beta2=0.8&steps=200
    says: >-
      As the gradients fade, so does Adam's divisor, and its steps grow. It ends at {other},
      against {loss}.
    holds: loss < other / 1000
  - ask: >-
      Rosenbrock's bend is steep at the start and flat later. Which gets further in 1000 steps?
    choices: [Adam, AMSGrad]
    right: Adam
    view: problem=rosenbrock&amsgrad.rate=0.02&amsgrad.beta2=0.9&with=adam&adam.rate=0.02&adam.beta2=0.9&steps=1000
    says: "Never forgetting has a price: the loss is still {loss}, against {other}."
    holds: other < loss / 10
page:
  note: >-
    In PyTorch and Keras this is `Adam(amsgrad=True)`. PyTorch and optax agree until v̂ first falls
    below its maximum.
  forms:
    corrected after: as above
    corrected before:
      - t ← t + 1
      - m ← β₁m + (1 − β₁)g
      - v ← β₂v + (1 − β₂)g²
      - u ← max(u, v / (1 − β₂ᵗ))
      - m̂ = m / (1 − β₁ᵗ)
      - θ ← θ − ηm̂ / (√u + ε)
    folded:
      - t ← t + 1
      - m ← β₁m + (1 − β₁)g
      - v ← β₂v + (1 − β₂)g²
      - u ← max(u, v)
      - a = η√(1 − β₂ᵗ) / (1 − β₁ᵗ)
      - θ ← θ − a·m / (√u + ε)
  rows:
    PyTorch: [corrected after, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8", maximize, weight_decay]
    optax: [corrected before, "η = ?, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
    Keras: [folded, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-7", decoupled_weight_decay]
