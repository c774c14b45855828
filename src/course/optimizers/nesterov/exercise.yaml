format: 1
title: Nesterov's accelerated gradient
class: Nesterov
order: 3
points: 10
hints:
  - This is your Momentum, with the gradient taken somewhere else.
  - >-
    You need two loops: one fills a new array with the look-ahead point, and one does the update.
    The gradient is asked for between them.
  - >-
    It takes two loops, with the call for the gradient between them. The first fills a new array
    with the look-ahead point. The second is Momentum's, and moves θ and not that array.
rate: 0.01
settings:
  - {name: gamma, usual: 0.9, range: "[0, 1)"}
rule: |
  g = ∇J(θ − γv)
  v ← γv + ηg
  θ ← θ − v
source: Y. Nesterov, A Method of Solving a Convex Programming Problem with Convergence Rate O(1/k²), 1983
page:
  note: >-
    No library takes a gradient at the look-ahead point: each lets θ be that point. Sutskever's form
    does take one, and is `nesterov` with the sign of v turned round. DJL's row holds on its MXNet
    engine only.
  forms:
    rate outside: [b ← μb + g, θ ← θ − η(g + μb)]
    rate inside: [v ← μv − ηg, θ ← θ + μv − ηg]
    Sutskever's: [v ← μv − η∇J(θ + μv), θ ← θ + v]
  rows:
    PyTorch: [rate outside, η = 0.001]
    optax: [rate outside, "η = ?"]
    Tribuo: [rate outside, "η = ?"]
    Keras: [rate inside, η = 0.01]
    scikit-learn: [rate inside, "η = 0.001, μ = 0.9"]
    ND4J: [rate inside, "η = 0.1, μ = 0.9"]
    DJL: [rate inside, "η = ?"]
