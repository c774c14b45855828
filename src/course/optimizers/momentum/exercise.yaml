format: 1
title: Momentum
class: Momentum
order: 2
points: 10
hints:
  - The velocity array lives on from one step to the next. Update it; do not replace it with zeros.
  - >-
    For each parameter, update the velocity first, and then move by the new velocity. The rate
    multiplies the gradient only.
  - >-
    Update this parameter's velocity first, and then move by the new one. The rate is already inside
    it, so it must not appear a second time.
rate: 0.01
settings:
  - {name: gamma, usual: 0.9, range: "[0, 1)"}
rule: |
  v ← γv + ηg
  θ ← θ − v
source: B. T. Polyak, Some Methods of Speeding Up the Convergence of Iteration Methods, 1964
page:
  note: >-
    The two forms agree only while η is constant. Sutskever's is `momentum` with the sign of v
    turned round. PyTorch, optax, Tribuo, Keras and DJL have no momentum unless it is asked for.
  forms:
    rate outside: [b ← μb + g, θ ← θ − ηb]
    Sutskever's: [v ← μv − ηg, θ ← θ + v]
  rows:
    PyTorch: [rate outside, η = 0.001]
    optax: [rate outside, "η = ?"]
    Tribuo: [rate outside, "η = ?"]
    Keras: [Sutskever's, η = 0.01]
    scikit-learn: [Sutskever's, "η = 0.001, μ = 0.9"]
    DJL: [Sutskever's, "η = ?"]
