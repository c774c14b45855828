# How libraries spell each rule: [form, defaults]. "?" marks an argument that has no default.
# DialectsTest runs these very lines against the libraries that are marked as run.
libraries:
  PyTorch: 2.13, run
  optax: 0.2.8, run
  Tribuo: 4.3.2, run
  Keras: 3, read from source
  scikit-learn: 1.9, read from source
  ND4J: 1.0.0-M2.1, read from source
  DJL: 0.37, read from source
families:
  sgd:
    forms:
      plain: [θ ← θ − ηg]
    rows:
      PyTorch: [plain, η = 0.001]
      optax: [plain, "η = ?"]
      Tribuo: [plain, "η = ?"]
      Keras: [plain, η = 0.01]
  momentum:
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
  nesterov:
    note: >-
      No library takes a gradient at the look-ahead point: each lets θ be that point. Sutskever's
      form does take one, and is `nesterov` with the sign of v turned round.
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
  adagrad:
    note: A default for G is the value at which it starts.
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
  rmsprop:
    note: A default for E is the value at which it starts.
    forms:
      ε inside: [E ← γE + (1 − γ)g², θ ← θ − ηg / √(E + ε)]
      ε outside: [E ← γE + (1 − γ)g², θ ← θ − ηg / (√E + ε)]
    rows:
      PyTorch: [ε outside, "η = 0.01, γ = 0.99, ε = 1e-8"]
      optax: [ε inside, "η = ?, γ = 0.9, ε = 1e-8"]
      Tribuo: [ε outside, "η = ?, γ = 0.9, ε = 1e-8"]
      Keras: [ε inside, "η = 0.001, γ = 0.9, ε = 1e-7"]
      ND4J: [ε outside, "η = 0.1, γ = 0.95, ε = 1e-8, E = 1e-8"]
      DJL: [ε inside, "η = 0.001, γ = 0.9, ε = 1e-8"]
  adadelta:
    note: The rule is the same everywhere. Tribuo, ND4J and DJL have no rate, which is η = 1.
    forms:
      usual: [E ← γE + (1 − γ)g², d = g √(U + ε) / √(E + ε), U ← γU + (1 − γ)d², θ ← θ − ηd]
    rows:
      PyTorch: [usual, "η = 1, γ = 0.9, ε = 1e-6"]
      optax: [usual, "η = 1, γ = 0.9, ε = 1e-6"]
      Tribuo: [usual, "η = 1, γ = 0.95, ε = 1e-6"]
      Keras: [usual, "η = 0.001, γ = 0.95, ε = 1e-7"]
      ND4J: [usual, "η = 1, γ = 0.95, ε = 1e-6"]
      DJL: [usual, "η = 1, γ = 0.9, ε = 1e-8"]
  adam:
    note: >-
      Folding the corrections into the rate makes ε count for more in the first steps. Tribuo 4.3.2
      multiplies by √v + ε where the others divide, so its steps are not Adam's. Tribuo 5 was not run.
    forms:
      corrected: [t ← t + 1, m ← β₁m + (1 − β₁)g, v ← β₂v + (1 − β₂)g², m̂ = m / (1 − β₁ᵗ), v̂ = v / (1 − β₂ᵗ), θ ← θ − ηm̂ / (√v̂ + ε)]
      folded: [t ← t + 1, m ← β₁m + (1 − β₁)g, v ← β₂v + (1 − β₂)g², a = η√(1 − β₂ᵗ) / (1 − β₁ᵗ), θ ← θ − am / (√v + ε)]
      multiplied: [t ← t + 1, m ← β₁m + (1 − β₁)g, v ← β₂v + (1 − β₂)g², a = η√(1 − β₂ᵗ) / (1 − β₁ᵗ), θ ← θ − am(√v + ε)]
    rows:
      PyTorch: [corrected, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
      optax: [corrected, "η = ?, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
      Tribuo: [multiplied, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-6"]
      Keras: [folded, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-7"]
      scikit-learn: [folded, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
      ND4J: [folded, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
      DJL: [folded, "η = 0.001, β₁ = 0.9, β₂ = 0.999, ε = 1e-8"]
