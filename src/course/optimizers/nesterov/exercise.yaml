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
scene:
  view: nesterov.rate=0.02&with=momentum&momentum.rate=0.02&steps=50
  says: >-
    Looking ahead brakes before the wall: your loss rises in {rises} of {steps} steps, and
    momentum's in {otherRises}.
  holds: rises < otherRises
try:
  - ask: How does Nesterov's first step compare with plain descent's?
    choices: [Shorter, The same, Longer]
    right: The same
    view: nesterov.rate=0.02&with=sgd&sgd.rate=0.02&steps=10
    says: v is still 0, so the look-ahead point is θ itself. Both move θ₀ by {move}.
    holds: abs(move - otherMove) < 1e-12
  - ask: Raise both rates to 0.06, with γ = 0.9. Which flies off?
    choices: [Momentum, Nesterov, Neither]
    right: Nesterov
    view: nesterov.rate=0.06&with=momentum&momentum.rate=0.06&steps=40
    says: >-
      Looking ahead costs some range: its limit here is 0.054, and momentum's is 0.152. The losses
      end at {loss} and {other}.
    holds: min(loss / first, first / other) > 10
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
    PyTorch: [rate outside, η = 0.001, maximize, weight_decay]
    optax: [rate outside, "η = ?"]
    Tribuo: [rate outside, "η = ?"]
    Keras: [rate inside, η = 0.01, decoupled_weight_decay]
    scikit-learn: [rate inside, "η = 0.001, μ = 0.9"]
    ND4J: [rate inside, "η = 0.1, μ = 0.9"]
    DJL: [rate inside, "η = ?"]
