format: 1
title: The paper's comparison
class: Grid
order: 1
points: 20
needs: [mse, mae, full-batch, stochastic, mini-batch, sgd, adadelta, adam, training-loop,
  torch-momentum, torch-nesterov, torch-adagrad, torch-rmsprop]
hints:
  - "There is no arithmetic here: each method chooses a class of yours, and calls its constructor."
  - >-
    A switch over method, with one case for each row of the lesson's table, does the optimizers.
    Make a new object on every call.
  - >-
    A switch over the method can make each optimizer from the lesson's table, in its constructor's
    order. For the batching, test for all the rows before you test for one.
