format: 1
title: Momentum, as PyTorch has it
class: TorchMomentum
order: 1
points: 5
hints:
  - "Compare the rule with the textbook's: one factor has moved."
  - The buffer never sees the learning rate.
  - >-
    The buffer never sees the rate. Compare with Momentum, and move η from one of the two lines to
    the other.
rate: 0.001
settings:
  - {name: mu, usual: 0.9, range: "[0, 1)"}
rule: |
  b ← μb + g
  θ ← θ − ηb
source: >-
  PyTorch's torch.optim.SGD, after I. Sutskever, J. Martens, G. Dahl and G. Hinton, On the
  Importance of Initialization and Momentum in Deep Learning, 2013
scene:
  view: torch-momentum.rate=0.075&torch-momentum.mu=0.5&with=momentum&momentum.rate=0.075&momentum.gamma=0.5&steps=30
  says: >-
    At a constant rate the two forms take the same path: your loss ends at {loss}, and the
    textbook's at {other}.
  holds: abs(loss / other - 1) < 1e-6
try:
  - ask: At a constant rate, how does this form's path differ from the textbook's?
    choices: [It is quicker, It is slower, It does not]
    right: It does not
    view: torch-momentum.rate=0.02&with=momentum&momentum.rate=0.02
    says: ηb is the textbook's velocity. Both end at {loss}.
    holds: abs(loss / other - 1) < 1e-6
  - ask: "On a gentle slope, μ = 0.9 at η = 0.001 goes about as far as plain descent at:"
    choices: [η = 0.001, η = 0.002, η = 0.01]
    right: η = 0.01
    view: torch-momentum.rate=0.001&with=sgd&sgd.rate=0.01&steps=150
    says: b grows to g/(1 − μ), which is ten gradients. The losses end at {loss} and {other}.
    holds: abs(log(loss / other)) < 0.5
page:
  family: momentum
