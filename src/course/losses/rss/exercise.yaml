format: 1
title: The residual sum of squares
class: Rss
order: 1
points: 5
hints:
  - >-
    Start with predict. It is one loop with a running total, and the checks will then move on to the
    next method.
  - >-
    Each method can call the one above it: residuals calls predict for every row, and sumOfSquares
    calls residuals.
  - >-
    predict pairs each feature with the parameter in the same place. residuals needs a new array
    with one entry for each row, not for each parameter.
source: A.-M. Legendre, Nouvelles méthodes pour la détermination des orbites des comètes, 1805
page:
  math: ['r &= X\theta - y', 'J &= r^\top r']
  symbols: X has a row for each observation, y holds their targets, and r their residuals.
  libraries: In PyTorch this is `mse_loss` with `reduction="sum"`, from which the golden values come.
