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
scene:
  view: torch-rmsprop.rate=0.1&with=rmsprop&rmsprop.rate=0.1&steps=30
  says: >-
    With PyTorch's γ = 0.99 your first step is {move}, which is 10η, where the textbook's γ = 0.9
    gives {otherMove}.
  holds: abs(move - 10*rate) < 1e-6
try:
  - ask: At PyTorch's γ = 0.99 and η = 0.1, how long is the first step?
    choices: [0.01, 0.1, 1]
    right: 1
    view: torch-rmsprop.rate=0.1&steps=10
    says: E has only a hundredth of g², so √E is a tenth of it. The step is {move}.
    holds: abs(move - 1) < 1e-6
  - ask: Give both forms γ = 0.9. Over the first 30 steps, do their paths differ?
    choices: [Yes, Hardly at all]
    right: Hardly at all
    view: torch-rmsprop.rate=0.1&torch-rmsprop.gamma=0.9&with=rmsprop&rmsprop.rate=0.1&steps=30
    says: >-
      The place of ε matters only once the gradients are tiny. The losses are {loss} and {other}.
    holds: abs(loss / other - 1) < 1e-4
page:
  family: rmsprop
