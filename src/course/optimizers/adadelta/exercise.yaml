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
page:
  note: >-
    The rule is the same everywhere. Tribuo, ND4J and DJL have no rate, which is η = 1. DJL's row
    holds on its MXNet engine only.
  forms:
    usual: [E ← γE + (1 − γ)g², d = g √(U + ε) / √(E + ε), U ← γU + (1 − γ)d², θ ← θ − ηd]
  rows:
    PyTorch: [usual, "η = 1, γ = 0.9, ε = 1e-6"]
    optax: [usual, "η = 1, γ = 0.9, ε = 1e-6"]
    Tribuo: [usual, "η = 1, γ = 0.95, ε = 1e-6"]
    Keras: [usual, "η = 0.001, γ = 0.95, ε = 1e-7"]
    ND4J: [usual, "η = 1, γ = 0.95, ε = 1e-6"]
    DJL: [usual, "η = 1, γ = 0.9, ε = 1e-8"]
