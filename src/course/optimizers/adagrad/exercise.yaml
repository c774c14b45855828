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
scene:
  view: condition=100&adagrad.rate=1&with=sgd&sgd.rate=0.019
  says: >-
    Each parameter has a rate of its own, so steep walls do not hold you back: after {steps} steps
    your loss is {loss}, and plain descent's is {other}.
  holds: loss < other / 100
try:
  - ask: >-
      At the start, the gradient of θ₁ is 11 times that of θ₀. Which moves further in the first
      step?
    choices: [θ₀, θ₁, Both the same]
    right: Both the same
    view: adagrad.rate=0.5&steps=10
    says: Each is divided by its own size, so each moves by η, which is {move}.
    holds: abs(move - rate) < 1e-6
  - ask: >-
      At η = 0.1 the first step is 0.1 long, and the minimum is 4.5 away. Is θ there after 300
      steps?
    choices: [Yes, No]
    right: No
    view: adagrad.rate=0.1&steps=300
    says: >-
      It stalls. G only grows, so the last step is {lastMove} long, and the loss is still {loss}.
    holds: loss > 1
  - ask: >-
      On a steep valley along the axes, this reaches the minimum. Turn the valley by 45 degrees, and
      it is:
    choices: [Just as quick, Far slower]
    right: Far slower
    view: condition=1000&rotation=45&adagrad.rate=1&steps=100
    says: >-
      A rate for each parameter mends only what runs along the axes. The loss is still {loss}. Slide
      the rotation back to 0.
    holds: loss > 0.1
page:
  note: A default for G is the value at which it starts. DJL's row holds on its MXNet engine only.
  forms:
    ε inside: [G ← G + g², θ ← θ − ηg / √(G + ε)]
    ε outside: [G ← G + g², θ ← θ − ηg / (√G + ε)]
  rows:
    PyTorch: [ε outside, "η = 0.01, ε = 1e-10", maximize, weight_decay, lr_decay, initial_accumulator_value]
    optax: [ε inside, "η = ?, ε = 1e-7, G = 0.1", initial_accumulator_value]
    Tribuo: [ε outside, "η = ?, ε = 1e-6"]
    Keras: [ε inside, "η = 0.001, ε = 1e-7, G = 0.1", decoupled_weight_decay, initial_accumulator_value]
    ND4J: [ε outside, "η = 0.1, ε = 1e-6, G = 1e-6", initial_accumulator_value]
    DJL: [ε inside, "η = 0.001, ε = 1e-8"]
