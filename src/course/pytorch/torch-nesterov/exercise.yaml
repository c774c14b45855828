format: 1
title: Nesterov, as PyTorch has it
class: TorchNesterov
order: 2
points: 5
hints:
  - There is no look-ahead array here. Start from your TorchMomentum.
  - >-
    The buffer's update is unchanged. The step uses the gradient once more, on top of the new buffer
    times μ.
  - >-
    The buffer is TorchMomentum's. The step has two parts, this gradient and a share of the new
    buffer, and the rate scales both.
rate: 0.001
settings:
  - {name: mu, usual: 0.9, range: "[0, 1)"}
rule: |
  b ← μb + g
  θ ← θ − η(g + μb)
source: >-
  PyTorch's torch.optim.SGD, after I. Sutskever, J. Martens, G. Dahl and G. Hinton, On the
  Importance of Initialization and Momentum in Deep Learning, 2013
scene:
  view: torch-nesterov.rate=0.02&with=torch-momentum&torch-momentum.rate=0.02&steps=50
  says: >-
    With no second gradient, this form still brakes in time: your loss rises in {rises} of {steps}
    steps, and momentum's in {otherRises}.
  holds: rises < otherRises
try:
  - ask: With μ = 0.9, how long is this form's first step, against the textbook's?
    choices: [The same, 1.9 times as long, 10 times as long]
    right: 1.9 times as long
    view: torch-nesterov.rate=0.02&with=nesterov&nesterov.rate=0.02&steps=10
    says: Its θ is already the next look-ahead point. It moves θ₀ by {move}, against {otherMove}.
    holds: abs(move / otherMove - 1.9) < 1e-9
  - ask: The two forms take different paths. Where do they end?
    choices: [At the same point, A look-ahead apart]
    right: At the same point
    view: torch-nesterov.rate=0.02&with=nesterov&nesterov.rate=0.02&steps=300
    says: The look-ahead shrinks to nothing as θ slows. The losses end at {loss} and {other}.
    holds: max(loss, other) < 1e-9
page:
  family: nesterov
