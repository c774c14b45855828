format: 1
title: The race
class: Race
order: 3
points: 20
hints:
  - >-
    objective, run and bestRate are a few lines each. Mse.on(data) turns a loss into an Objective.
  - >-
    An Optimizer has one method, so the one for LBFGS can be a lambda. Make the Lbfgs outside it,
    so that it keeps its pairs from step to step.
  - >-
    Every comparison with NaN is false. Start bestRate from an infinite loss, and take a rate only
    if its loss is below the best so far.
needs: [mse, sgd, momentum, adam, muon, line-search, lbfgs, network]
