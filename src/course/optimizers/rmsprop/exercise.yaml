format: 1
title: RMSProp
class: RmsProp
order: 5
points: 10
hints:
  - Start from your Adagrad. Only the line that updates the state is different.
  - "The two weights add up to 1: gamma goes with the old mean, and 1 - gamma with the new square."
  - >-
    It is Adagrad with one line changed: the old mean and the new square get weights that add up to
    1. Which of them gets γ decides how long it remembers.
rate: 0.001
settings:
  - {name: gamma, usual: 0.9, range: "[0, 1)"}
  - {name: epsilon, usual: 1e-8, range: "(0, inf)"}
rule: |
  E ← γE + (1 − γ)g²
  θ ← θ − ηg / √(E + ε)
source: T. Tieleman and G. Hinton, Neural Networks for Machine Learning, lecture 6.5, 2012
page:
  note: A default for E is the value at which it starts. DJL's row holds on its MXNet engine only.
  forms:
    ε inside: [E ← γE + (1 − γ)g², θ ← θ − ηg / √(E + ε)]
    ε outside: [E ← γE + (1 − γ)g², θ ← θ − ηg / (√E + ε)]
  rows:
    PyTorch: [ε outside, "η = 0.01, γ = 0.99, ε = 1e-8"]
    optax: [ε inside, "η = ?, γ = 0.9, ε = 1e-8"]
    Tribuo: [ε outside, "η = ?, γ = ?, ε = 1e-8"]
    Keras: [ε inside, "η = 0.001, γ = 0.9, ε = 1e-7"]
    ND4J: [ε outside, "η = 0.1, γ = 0.95, ε = 1e-8, E = 1e-8"]
    DJL: [ε inside, "η = 0.001, γ = 0.9, ε = 1e-8"]
