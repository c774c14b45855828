format: 1
title: Adadelta
class: Adadelta
order: 6
points: 10
hints:
  - meanSquare is E and meanSquareUpdate is U. Follow the four lines in the order given.
  - >-
    Keep d in a local variable: U needs it without the rate, and θ needs it with the rate. Both
    roots have ε inside.
  - >-
    Take the four lines strictly in order for each parameter. Each of the two roots has its own ε
    inside it, and what goes into U is d before the rate scales it.
rate: 1
settings:
  - {name: gamma, usual: 0.9, range: "[0, 1)"}
  - {name: epsilon, usual: 1e-6, range: "(0, inf)"}
rule: |
  E ← γE + (1 − γ)g²
  d = g √(U + ε) / √(E + ε)
  U ← γU + (1 − γ)d²
  θ ← θ − ηd
source: "M. D. Zeiler, ADADELTA: An Adaptive Learning Rate Method, 2012, https://arxiv.org/abs/1212.5701"
scene:
  view: adadelta.rate=1&adadelta.epsilon=0.001&steps=100
  says: >-
    With no rate to tune, the first step of {move} comes from ε alone, and {steps} steps take the
    loss from {first} to {loss}.
  holds: loss < first / 100
try:
  - ask: At the usual ε = 1e-6 and η = 1, how far does θ get in 60 steps?
    choices: [To the minimum, About half way, Hardly anywhere]
    right: Hardly anywhere
    view: adadelta.rate=1
    says: >-
      Only ε gets the first step moving, and that is {move} long. The loss goes from {first} to
      {loss}.
    holds: loss > first / 2
  - ask: "Make ε 10,000 times as large. The first step is then:"
    choices: [Shorter, The same, 100 times as long]
    right: 100 times as long
    view: adadelta.rate=1&adadelta.epsilon=0.01
    says: It grows as √ε, to {move}. Here ε is no mere guard against 0/0.
    holds: abs(move - 0.316) < 0.01
page:
  note: >-
    The rule is the same everywhere. Tribuo, ND4J and DJL have no rate, which is η = 1. DJL's row
    holds on its MXNet engine only.
  forms:
    usual: as above
  rows:
    PyTorch: [usual, "η = 1, γ = 0.9, ε = 1e-6", maximize, weight_decay]
    optax: [usual, "η = 1, γ = 0.9, ε = 1e-6", weight_decay]
    Tribuo: [usual, "η = 1, γ = 0.95, ε = 1e-6"]
    Keras: [usual, "η = 0.001, γ = 0.95, ε = 1e-7", decoupled_weight_decay]
    ND4J: [usual, "η = 1, γ = 0.95, ε = 1e-6"]
    DJL: [usual, "η = 1, γ = 0.9, ε = 1e-8"]
