format: 1
title: Lion
class: Lion
order: 6
points: 10
hints:
  - >-
    There are two blends of m and g. One gives the direction and is thrown away; the other is
    stored.
  - Work out c from the old m, before you update m.
  - >-
    c uses β₁, and the stored m uses β₂. Math.signum gives 0 for 0, which is what the rule wants.
rate: 0.0001
settings:
  - {name: beta1, usual: 0.9, range: "[0, 1)"}
  - {name: beta2, usual: 0.99, range: "[0, 1)"}
  - {name: weightDecay, symbol: λ, usual: 0.001, range: "[0, inf)"}
rule: |
  c = β₁m + (1 − β₁)g
  m ← β₂m + (1 − β₂)g
  θ ← θ − η(sign(c) + λθ)
source: >-
  X. Chen and others, Symbolic Discovery of Optimization Algorithms, 2023,
  https://arxiv.org/abs/2302.06675. The form is optax's.
scene:
  view: condition=1000&lion.rate=0.1&lion.beta1=0.5&lion.beta2=0.7&lion.weightDecay=0&steps=80
  says: >-
    Every step is {move} long on the wall and the floor alike, and the last is still {lastMove}:
    the loss falls from {first}, and then hovers.
  holds: abs(lastMove - rate) < 1e-9
try:
  - ask: "Near the minimum the gradients are tiny. After 300 steps, a step is:"
    choices: [Tiny too, Still η long]
    right: Still η long
    view: lion.rate=0.1&lion.weightDecay=0&steps=300
    says: The last step is {lastMove}. Only a falling rate would let θ settle.
    holds: abs(lastMove - rate) < 1e-9
  - ask: "On the saddle the first sideways slope is 0.0001. The first step sideways is:"
    choices: [Almost nothing, A full η]
    right: A full η
    view: problem=saddle&lion.rate=0.05&lion.weightDecay=0&steps=40
    says: A sign knows no size, so the step is {move}.
    holds: abs(move - rate) < 1e-9
page:
  note: PyTorch 2.13 has no Lion. Keras's has no decay unless it is asked for.
  forms:
    sign: as above
  rows:
    optax: [sign, "η = ?, β₁ = 0.9, β₂ = 0.99, λ = 0.001"]
    Keras: [sign, "η = 0.001, β₁ = 0.9, β₂ = 0.99, λ = 0"]
