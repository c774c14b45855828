format: 1
title: Adagrad
class: Adagrad
order: 4
points: 10
hints:
  - sumOfSquares is G. Each parameter has its own, and it is never reset.
  - Add this step's squared gradient to G before you divide by its root.
  - >-
    Add this step's square before you divide, or the first step would divide by almost nothing. The
    root covers both G and ε.
rate: 0.01
settings:
  - {name: epsilon, usual: 1e-8, range: "(0, inf)"}
rule: |
  G ← G + g²
  θ ← θ − ηg / √(G + ε)
source: >-
  J. Duchi, E. Hazan and Y. Singer, Adaptive Subgradient Methods for Online Learning and Stochastic
  Optimization, 2011
page:
  note: A default for G is the value at which it starts. DJL's row holds on its MXNet engine only.
  forms:
    ε inside: [G ← G + g², θ ← θ − ηg / √(G + ε)]
    ε outside: [G ← G + g², θ ← θ − ηg / (√G + ε)]
  rows:
    PyTorch: [ε outside, "η = 0.01, ε = 1e-10"]
    optax: [ε inside, "η = ?, ε = 1e-7, G = 0.1"]
    Tribuo: [ε outside, "η = ?, ε = 1e-6"]
    Keras: [ε inside, "η = 0.001, ε = 1e-7, G = 0.1"]
    ND4J: [ε outside, "η = 0.1, ε = 1e-6, G = 1e-6"]
    DJL: [ε inside, "η = 0.001, ε = 1e-8"]
