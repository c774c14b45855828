format: 1
title: Where the weights start
class: Initialisation
order: 2
points: 10
hints:
  - >-
    Give every weight the same unknown mean square. What is the mean square of one term xᵢwᵢⱼ, and
    then of the whole sum?
  - >-
    Set that equal to the mean of xᵢ², and solve. To give a weight that mean square, what must you
    multiply random.nextGaussian() by?
  - >-
    The sum is as likely to be negative as positive. How much of its mean square is left after ReLU,
    and how can the weights make up for that?
derive: true
source: >-
  Y. LeCun, L. Bottou, G. Orr and K.-R. Müller, Efficient BackProp, 1998, and K. He, X. Zhang, S.
  Ren and J. Sun, Delving Deep into Rectifiers: Surpassing Human-Level Performance on ImageNet
  Classification, 2015
scene:
  view: kept
  says: >-
    After twenty layers of ReLU, your weights have multiplied the signal's mean square by {loss}.
    The weights that suit tanh would leave only {other}.
  holds: loss > 1000 * other
