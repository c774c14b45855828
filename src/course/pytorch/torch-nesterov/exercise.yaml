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
page:
  family: nesterov
