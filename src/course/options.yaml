# The libraries' options, each a part that composes with a rule. The rule pages and identify both
# read this file, and docs/authoring.md explains it. They act in this order.
- id: maximize
  says: Climbs instead.
  ways:
    - lines: [g = −g]
  calls:
    PyTorch: {maximize: true}

- id: weight_decay
  says: L2 decay. The gradient of λθ²/2 is added, so the rule rescales it with the rest.
  setting: {name: weight_decay, symbol: λ, interval: "[0, inf)"}
  also: {weightDecay: weight_decay}
  ways:
    - lines: [g = g + λθ]
  calls:
    PyTorch: {weight_decay: 0.3}
    optax: {weight_decay: 0.3}
    Keras: {weight_decay: 0.3}

- id: decoupled_weight_decay
  says: Decoupled decay. θ shrinks by itself, and the rule's state never sees it.
  setting: {name: weight_decay, symbol: λ, interval: "[0, inf)"}
  excludes: weight_decay
  makes: {adam: adamw, amsgrad: adamw}
  ways:
    - lines: [θ ← θ − ηλθ]
  calls:
    PyTorch: {weight_decay: 0.3, decoupled_weight_decay: true}
    Keras: {weight_decay: 0.3}

- id: lr_decay
  says: The rate falls with the count of steps.
  setting: {name: lr_decay, symbol: κ, interval: "[0, inf)"}
  ways:
    - lines: [t ← t + 1, η = η / (1 + (t − 1)κ)]
  calls:
    PyTorch: {lr_decay: 0.05}

- id: initial_accumulator_value
  says: The sum of squares starts above 0.
  setting: {name: start of G, symbol: G₀, usual: 0.1, interval: "(0, inf)"}
  also: {start of G: initial_accumulator_value}
  ways:
    - lines: [G starts at G₀]
  calls:
    PyTorch: {initial_accumulator_value: 0.7}
    optax: {initial_accumulator_value: 0.7}
    Keras: {initial_accumulator_value: 0.7}

- id: initial_scale
  says: The mean square starts above 0.
  setting: {name: start of E, symbol: E₀, usual: 1, interval: "(0, inf)"}
  ways:
    - lines: [E starts at E₀]
  calls:
    optax: {initial_scale: 0.7}

- id: dampening
  says: Each gradient after the first counts for less.
  setting: {name: dampening, symbol: τ, interval: "[0, inf)"}
  ways:
    - at: b ← μb + g
      lines: [t ← t + 1, b ← if t == 1 then g else μb + (1 − τ)g]
  calls:
    PyTorch: {dampening: 0.4}

- id: nesterov
  says: The step looks one update of the buffer ahead.
  excludes: dampening
  makes: {torch-momentum: torch-nesterov, momentum: nesterov}
  ways:
    - at: θ ← θ − ηb
      lines: [θ ← θ − η(g + μb)]
    - at: θ ← θ + v
      lines: [θ ← θ + μv − ηg]
  calls:
    PyTorch: {nesterov: true}
    optax: {nesterov: true}
    Keras: {nesterov: true}

- id: centered
  says: The gradient's variance stands in for its mean square.
  ways:
    - at: E ← X
      lines: [E ← X, a ← γa + (1 − γ)g]
      later: E = E − a²
  calls:
    PyTorch: {centered: true}
    optax: {centered: true}
    Keras: {centered: true}

- id: amsgrad
  says: The largest v so far stands in for v.
  makes: {adam: amsgrad}
  ways:
    - at: v ← X
      lines: [v ← X, "u ← max(u, v)"]
      later: v = u
  calls:
    PyTorch: {amsgrad: true}
    Keras: {amsgrad: true}

- id: momentum
  says: Momentum on the rescaled gradient, with the rate outside the buffer.
  setting: {name: momentum, symbol: μ, usual: 0.9, interval: "[0, 1)"}
  also: {mu: momentum}
  ways:
    - at: θ ← θ − ηg / X
      lines: [b ← μb + g / X, θ ← θ − ηb]
  calls:
    PyTorch: {momentum: 0.6}

- id: momentum_with_rate
  says: Momentum on the whole step, so with the rate inside the buffer.
  setting: {name: momentum, symbol: μ, usual: 0.9, interval: "[0, 1)"}
  ways:
    - at: θ ← θ − X
      lines: [b ← μb + X, θ ← θ − b]
  calls:
    optax: {momentum: 0.6}
    Keras: {momentum: 0.6}
