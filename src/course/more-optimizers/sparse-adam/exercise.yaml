format: 1
title: Sparse Adam
class: SparseAdam
order: 3
points: 10
hints:
  - t and a are the same for every entry. Work them out once, before the loop.
  - >-
    The three conditionals make the same test, so one if can hold all three updates. A gradient of
    1e-12 is present, and so is a negative one.
  - >-
    For an absent entry do nothing at all, and go on to the next. For the others, use m and v as
    they are: their corrections are already in a.
rate: 0.001
settings:
  - {name: beta1, usual: 0.9, range: "[0, 1)"}
  - {name: beta2, usual: 0.999, range: "[0, 1)"}
  - {name: epsilon, usual: 1e-8, range: "(0, inf)"}
rule: |
  t ← t + 1
  a = η√(1 − β₂ᵗ) / (1 − β₁ᵗ)
  m ← if g ≠ 0 then β₁m + (1 − β₁)g else m
  v ← if g ≠ 0 then β₂v + (1 − β₂)g² else v
  θ ← if g ≠ 0 then θ − a·m / (√v + ε) else θ
source: >-
  D. P. Kingma and J. Ba, Adam: A Method for Stochastic Optimization, 2014,
  https://arxiv.org/abs/1412.6980. The form is PyTorch's.
scene:
  view: sparse-adam.rate=0.1&with=adam&adam.rate=0.1&steps=60
  says: >-
    No gradient here is exactly 0, so your path lies on Adam's: your loss is {loss}, and Adam's is
    {other}.
  holds: abs(loss - other) < other / 1000
try:
  - ask: "ε is added to √v, and Adam's to √v̂. With ε = 1 in both, whose first step is longer?"
    choices: [Adam's, Sparse Adam's]
    right: Adam's
    view: sparse-adam.rate=0.1&sparse-adam.epsilon=1&with=adam&adam.rate=0.1&adam.epsilon=1&steps=60
    says: At first √v is a thirtieth of √v̂, so ε counts for more. The steps are {move} and {otherMove}.
    holds: move < otherMove / 2
  - ask: "On the saddle the first sideways slope is 0.0001, which is nearly absent. The step is:"
    choices: [Nearly nothing, Nearly a full η]
    right: Nearly a full η
    view: problem=saddle&sparse-adam.rate=0.05&steps=40
    says: Only an exact 0 is absent, so the step is {move}.
    holds: abs(move - rate) < rate / 100
page:
  note: >-
    PyTorch skips the entries that a sparse gradient leaves out, and here those are its zeros. While
    no gradient is 0, this is [Adam's folded form](adam.md#in-the-libraries). optax 0.2.8 and Keras 3.15 have no such rule.
  forms:
    masked: as above
  rows:
    PyTorch: [masked, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8", maximize]
