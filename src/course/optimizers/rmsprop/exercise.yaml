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
scene:
  view: rmsprop.rate=0.1&with=adagrad&adagrad.rate=0.1
  says: >-
    Forgetting old gradients keeps the steps alive: after {steps} your loss is {loss}, while Adagrad
    has stalled at {other}.
  holds: loss < other / 50
try:
  - ask: With γ = 0.9 and η = 0.1, how long is the first step of each parameter?
    choices: [0.01, 0.1, About 0.3]
    right: About 0.3
    view: rmsprop.rate=0.1&steps=10
    says: >-
      E starts at 0, and has only a tenth of g² after one step. So the step is η√10, which is
      {move}.
    holds: abs(move - 0.316) < 0.001
  - ask: There is no noise. Given 500 steps at η = 0.1, does θ come to rest?
    choices: [Yes, No]
    right: No
    view: rmsprop.rate=0.1&steps=500
    says: As g shrinks, so does √E. The last step is still {lastMove} long, and the loss is {loss}.
    holds: lastMove > 0.05
page:
  note: A default for E is the value at which it starts. DJL's row holds on its MXNet engine only.
  forms:
    ε inside: [E ← γE + (1 − γ)g², θ ← θ − ηg / √(E + ε)]
    ε outside: [E ← γE + (1 − γ)g², θ ← θ − ηg / (√E + ε)]
  rows:
    PyTorch: [ε outside, "η = 0.01, γ = 0.99, ε = 1e-8", maximize, weight_decay, centered, momentum]
    optax: [ε inside, "η = ?, γ = 0.9, ε = 1e-8", initial_scale, centered, momentum_with_rate]
    Tribuo: [ε outside, "η = ?, γ = ?, ε = 1e-8"]
    Keras: [ε inside, "η = 0.001, γ = 0.9, ε = 1e-7", decoupled_weight_decay, centered, momentum_with_rate]
    ND4J: [ε outside, "η = 0.1, γ = 0.95, ε = 1e-8, E = 1e-8", initial_scale]
    DJL: [ε inside, "η = 0.001, γ = 0.9, ε = 1e-8"]
