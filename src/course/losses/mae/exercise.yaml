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
    For each row i, with residual r: add Math.signum(r) * data.x()[i][j] / data.rows() to
    gradient[j]. There is no factor 2.
source: F. Y. Edgeworth, On Observations Relating to Several Quantities, 1887
page:
  math: ['r &= X\theta - y', 'J &= \frac{1}{N} \sum_i \lvert r_i \rvert', 'g &= \frac{X^\top \mathrm{sign}(r)}{N}']
  symbols: X has the batch's N rows, y holds their targets, and g is a subgradient, with sign(0) = 0.
  libraries: >-
    This is PyTorch's `l1_loss`, from which the golden values come, kinks included. Any value from −1
    to 1 would be a valid sign(0).
