format: 1
title: AdamW
class: AdamW
order: 1
points: 10
hints:
  - Start from your Adam. Only the last line changes.
  - The decay uses θ as it was before this step, and never enters m or v.
  - >-
    With no gradient at all, one step should multiply θ by exactly 1 − ηλ. So λθ stands beside the
    fraction, not in it.
rate: 0.001
settings:
  - {name: beta1, usual: 0.9, range: "[0, 1)"}
  - {name: beta2, usual: 0.999, range: "[0, 1)"}
  - {name: epsilon, usual: 1e-8, range: "(0, inf)"}
  - {name: weightDecay, symbol: λ, usual: 0.01, range: "[0, inf)"}
rule: |
  t ← t + 1
  m ← β₁m + (1 − β₁)g
  v ← β₂v + (1 − β₂)g²
  m̂ = m / (1 − β₁ᵗ)
  v̂ = v / (1 − β₂ᵗ)
  θ ← θ − η(m̂ / (√v̂ + ε) + λθ)
source: >-
  I. Loshchilov and F. Hutter, Decoupled Weight Decay Regularization, 2017,
  https://arxiv.org/abs/1711.05101. The form is PyTorch's.
scene:
  view: problem=paper&adamw.rate=0.1&adamw.weightDecay=0.5&with=adam&adam.rate=0.1&steps=200
  says: >-
    Your decay holds θ back towards 0 on purpose: you settle {loss} above the minimum, where Adam
    ends at {other}.
  holds: loss > 100*other
try:
  - ask: Set λ to 0. How does the path compare with Adam's?
    choices: [It is the same, It is slower]
    right: It is the same
    view: adamw.rate=0.2&adamw.weightDecay=0&with=adam&adam.rate=0.2
    says: Both end at {loss}. The decay is the only difference.
    holds: abs(loss - other) < 1e-9
  - ask: On the paper's data with λ = 0.5, do 1000 steps reach the minimum?
    choices: ["Yes, in the end", No]
    right: No
    view: problem=paper&adamw.rate=0.1&adamw.weightDecay=0.5&steps=1000
    says: >-
      Adam's step is at most about η, so no parameter can rest beyond 1/λ. The loss stays {loss}
      above.
    holds: loss > 0.01
page:
  note: >-
    The default decay is 100 times stronger in PyTorch than in optax. PyTorch's plain `Adam` also
    takes a `weight_decay`, but by default [adds it to the gradient](adam.md#options).
  forms:
    decoupled: as above
    folded:
      - t ← t + 1
      - m ← β₁m + (1 − β₁)g
      - v ← β₂v + (1 − β₂)g²
      - a = η√(1 − β₂ᵗ) / (1 − β₁ᵗ)
      - θ ← θ − a·m / (√v + ε) − ηλθ
  rows:
    PyTorch: [decoupled, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8, λ = 0.01", maximize, amsgrad]
    optax: [decoupled, "η = ?, β₁ = 0.9, β₂ = 0.999, ε = 1e-8, λ = 1e-4"]
    Keras: [folded, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-7, λ = 0.004", amsgrad]
