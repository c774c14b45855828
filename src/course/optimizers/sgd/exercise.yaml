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
scene:
  view: sgd.rate=0.075&steps=40
  says: >-
    Just under the limit 2/L = 0.08, θ bounces between the walls, yet each of {steps} steps lowers
    the loss, from {first} to {loss}.
  holds: rises == 0
try:
  - ask: In a valley with L = 25, 2/L is 0.08. What does a rate of 0.081 do?
    choices: [It converges slowly, It bounces for ever, It flies off]
    right: It flies off
    view: sgd.rate=0.081&steps=100
    says: >-
      Each bounce is a little wider than the last, and in {steps} steps the loss grows from {first}
      to {loss}.
    holds: loss > 10*first
  - ask: Make the walls ten times as steep, and the rate a tenth. After 60 steps, where is θ?
    choices: [At the minimum, Far back along the floor]
    right: Far back along the floor
    view: condition=250&sgd.rate=0.0075
    says: The walls set the rate, but the floor sets the distance. The loss is still {loss}.
    holds: loss > 1
  - ask: Add noise to the gradient, and run for 500 steps. What does the loss do?
    choices: [It falls to 0, It hovers above 0, It grows]
    right: It hovers above 0
    view: noise=1&sgd.rate=0.05&steps=500
    says: >-
      It rises in {rises} of the steps, and ends at {loss}. Lower the rate, and that floor drops.
    holds: min(rises / 100, 1000*loss) > 1
page:
  note: With no state, L2 decay and decoupled decay are the same rule. For `momentum=…`, see [momentum](momentum.md).
  forms:
    plain: as above
  rows:
    PyTorch: [plain, η = 0.001, maximize, weight_decay]
    optax: [plain, "η = ?"]
    Tribuo: [plain, "η = ?"]
    Keras: [plain, η = 0.01, weight_decay]
