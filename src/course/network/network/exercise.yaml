format: 1
title: A neural network
class: Network
order: 2
points: 15
hints:
  - >-
    For each row, work out every hₖ first and keep them. The gradient needs them and the
    prediction.
  - >-
    Start from the end: how fast does the row's loss change with z? Then how fast does z change
    with vₖ, and with hₖ?
  - >-
    wₖⱼ acts on z only through hₖ. So its share is a product of four slopes: the loss by z, z by
    hₖ, hₖ by its sum, and that sum by wₖⱼ.
derive: true
source: >-
  D. E. Rumelhart, G. E. Hinton and R. J. Williams, Learning Representations by Back-Propagating
  Errors, 1986
scene:
  view: bent
  says: >-
    Descending your gradient bends eight units onto a wave, to a loss of {loss}. The best straight
    line has {other}.
  holds: loss < other / 10
