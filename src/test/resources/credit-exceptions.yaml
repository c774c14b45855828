# Answers outside the bounds that the tests hold credit by parts to, under the reason for each.

"One slip makes the code behave just like an answer that lacks the lesson, so it earns nothing":
  - adadelta/no-epsilon-above
  - nesterov/look-ahead-unused
  - torch-nesterov/old-buffer-applied

"PyTorch's form has all that the textbook exercise teaches, so it counts as a slip":
  - adagrad/pasted-torch-adagrad
  - momentum/pasted-torch-momentum
  - nesterov/pasted-torch-nesterov
  - rmsprop/pasted-torch-rmsprop

"In batches of one row, this answer is right, or only draws without replacement":
  - stochastic/pasted-mini-batch
  - stochastic/pasted-epochs
