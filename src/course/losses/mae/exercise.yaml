format: 1
title: Mean absolute error
class: Mae
order: 4
points: 10
hints:
  - The loops are those of your Mse. Only what you do with each residual changes.
  - >-
    A row pulls with the same strength however far off it is, and not at all when it is exactly
    right. Math has a function for that.
  - >-
    It is the MSE's gradient with the derivative of |r| where that has the derivative of r². Java's
    Math has a function that gives −1, 0 or 1.
source: F. Y. Edgeworth, On Observations Relating to Several Quantities, 1887
scene:
  view: outlier
  says: >-
    The other rows lie on a slope of 2: descending your MAE finds {slope}, while the wild row drags
    the MSE's slope to {other}.
  holds: abs(slope - 2) < abs(other - 2) / 10
page:
  math: ['r &= X\theta - y', 'J &= \frac{1}{N} \sum_i \lvert r_i \rvert', 'g &= \frac{X^\top \mathrm{sign}(r)}{N}']
  symbols: X has the batch's N rows, y holds their targets, and g is a subgradient, with sign(0) = 0.
  libraries: >-
    This is PyTorch's `l1_loss`, from which the golden values come, kinks included. Any value from −1
    to 1 would be a valid sign(0).
