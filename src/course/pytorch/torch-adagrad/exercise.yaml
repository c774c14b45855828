format: 1
title: Adagrad, as PyTorch has it
class: TorchAdagrad
order: 3
points: 5
hints:
  - Start from your Adagrad, and look at where the root ends.
  - Take the root of G alone, add ε, and divide by that whole sum.
  - >-
    Only the divisor differs from Adagrad's. Look at where the root ends, and make sure that ε is
    still under the division.
rate: 0.01
settings:
  - {name: epsilon, usual: 1e-10, range: "(0, inf)"}
rule: |
  G ← G + g²
  θ ← θ − ηg / (√G + ε)
source: >-
  PyTorch's torch.optim.Adagrad, after J. Duchi, E. Hazan and Y. Singer, Adaptive Subgradient
  Methods for Online Learning and Stochastic Optimization, 2011
page:
  family: adagrad
