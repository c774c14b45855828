format: 1
title: Backward rules for matrices
class: Tensors
order: 1
points: 15
hints:
  - >-
    Take one entry of an input. List the entries of the result that it appears in, and how fast each
    changes with it. Its share is those slopes, each times that entry's gradient, added up.
  - >-
    Write the loops of the forward formula. Inside them, each term involves one entry of each input
    and one of the result, so you can pass its shares back there and then.
  - >-
    For softmaxLoss, find the slope of one row's term with respect to one logit. Then mind the mean,
    and the result's own gradient. Adding one number to a whole row of logits changes nothing.
derive: true
source: >-
  D. E. Rumelhart, G. E. Hinton and R. J. Williams, Learning Representations by Back-Propagating
  Errors, 1986
scene:
  view: crossed
  says: >-
    No straight line parts (1, 1) and (−1, −1) from (1, −1) and (−1, 1).
    With your rules, a layer of ReLU takes the loss to
    {loss}. Without that layer it stops at {other}.
  holds: loss < other / 10
