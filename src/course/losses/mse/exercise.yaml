format: 1
title: Mean squared error
class: Mse
order: 2
points: 10
hints:
  - Both methods need each row's residual, so write a private method for that first.
  - >-
    The gradient has one entry for each parameter, not for each row. Go through the rows, and let
    each add its share to every entry.
  - >-
    Row i adds a multiple of itself to the gradient. Find that multiple once for each row, before
    you loop over the parameters. Mind that dividing one int by another rounds down.
source: A.-M. Legendre, Nouvelles méthodes pour la détermination des orbites des comètes, 1805
scene:
  view: bowl
  says: >-
    Forty steps against your gradient take the MSE from {first} to {loss}, and swing the line onto
    the rows.
  holds: loss < first / 10
page:
  math: ['r &= X\theta - y', 'J &= \frac{r^\top r}{N}', 'g &= \frac{2 X^\top r}{N}']
  symbols: X has the batch's N rows, y holds their targets, and g is the gradient.
  libraries: >-
    This is PyTorch's `mse_loss`, from which the golden values come. scikit-learn's lasso and elastic
    net minimise half of it, as do this course's. Halving a loss halves its gradient, and so the
    effect of SGD's rate.
