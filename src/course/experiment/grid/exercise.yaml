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
    For example: case RMSPROP -> new TorchRmsProp(dimension, 0.99, 1e-8). The trainer is a new
    TrainingLoop whose last argument is Schedule.constant(rate).
