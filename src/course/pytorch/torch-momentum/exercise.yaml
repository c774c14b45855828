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
page:
  family: momentum
