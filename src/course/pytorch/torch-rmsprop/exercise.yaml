format: 1
title: RMSProp, as PyTorch has it
class: TorchRmsProp
order: 4
points: 5
hints:
  - Start from your RmsProp, and look at where the root ends.
  - E is updated exactly as before. Take its root, and only then add ε.
  - >-
    Only the divisor differs from RmsProp's. Look at where the root ends, and make sure that ε is
    still under the division.
rate: 0.01
settings:
  - {name: gamma, usual: 0.99, range: "[0, 1)"}
  - {name: epsilon, usual: 1e-8, range: "(0, inf)"}
rule: |
  E ← γE + (1 − γ)g²
  θ ← θ − ηg / (√E + ε)
source: >-
  PyTorch's torch.optim.RMSprop, after T. Tieleman and G. Hinton, Neural Networks for Machine
  Learning, lecture 6.5, 2012
page:
  family: rmsprop
