format: 1
title: Gradient descent
class: Sgd
order: 1
points: 5
hints:
  - step returns nothing. Its whole effect is to change the numbers inside theta.
  - Get the gradient once, before the loop. Then go through the parameters.
  - >-
    The gradient has one entry for each parameter. Each parameter moves by its own entry, scaled by
    the rate, in the direction that lowers the loss.
rate: 0.01
rule: |
  θ ← θ − ηg
source: H. Robbins and S. Monro, A Stochastic Approximation Method, 1951
page:
  forms:
    plain: [θ ← θ − ηg]
  rows:
    PyTorch: [plain, η = 0.001]
    optax: [plain, "η = ?"]
    Tribuo: [plain, "η = ?"]
    Keras: [plain, η = 0.01]
