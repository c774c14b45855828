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
scene:
  view: problem=saddle&torch-adagrad.rate=0.2&torch-adagrad.epsilon=0.0001&with=adagrad&adagrad.rate=0.2&adagrad.epsilon=0.0001&steps=30
  says: >-
    On the saddle's faint slope, ε = 0.0001 lets your first step sideways be {move}, where the same
    ε inside the root allows {otherMove}.
  holds: move > 10*otherMove
try:
  - ask: On the valley, each with its usual ε, can you tell the two forms apart?
    choices: [Yes, No]
    right: No
    view: torch-adagrad.rate=0.5&with=adagrad&adagrad.rate=0.5
    says: The gradients dwarf ε. Both end at {loss}.
    holds: abs(loss / other - 1) < 1e-6
  - ask: Near the saddle a gradient is 0.0001. With ε = 1e-6 in both, which form is held back?
    choices: [ε outside the root, ε inside the root]
    right: ε inside the root
    view: problem=saddle&torch-adagrad.rate=0.1&torch-adagrad.epsilon=0.000001&with=adagrad&adagrad.rate=0.1&adagrad.epsilon=0.000001
    says: Inside, ε stands against g², which is 1e-8. The first steps are {move} and {otherMove}.
    holds: move > 5*otherMove
page:
  family: adagrad
