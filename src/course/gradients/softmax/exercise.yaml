format: 1
title: Softmax regression
class: Softmax
order: 3
points: 10
hints:
  - Write a helper that returns one row's logits. Both methods need them.
  - >-
    Adding the same number to every logit changes no chance. Choose a number that leaves no power
    above 0.
  - >-
    Differentiate ℓ by zₖ. The log of the sum gives every class a share, and the last term touches
    only the true class.
derive: true
source: >-
  J. S. Bridle, Probabilistic Interpretation of Feedforward Classification Network Outputs, with
  Relationships to Statistical Pattern Recognition, 1990
scene:
  view: threeClasses
  says: >-
    From equal chances, at a loss of {first}, descending your loss to {loss} gives each class its
    own stretch of x.
  holds: loss < first / 2
