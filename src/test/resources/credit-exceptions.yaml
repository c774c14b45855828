# Answers outside the bounds that the tests hold credit by parts to, under the reason for each.

"PyTorch's form has all that the textbook exercise teaches, so it counts as a slip":
  - adagrad/pasted-torch-adagrad
  - momentum/pasted-torch-momentum
  - nesterov/pasted-torch-nesterov
  - rmsprop/pasted-torch-rmsprop

"In batches of one row, this answer is right, or only draws without replacement":
  - stochastic/pasted-mini-batch
  - stochastic/pasted-epochs

"It behaves like plain descent, but all of the lesson is there, and one edit that changes no formula mends it":
  - momentum/state-forgotten
  - nesterov/state-forgotten
  - torch-momentum/state-forgotten
  - torch-nesterov/state-forgotten

"No mend is found, and a constant can behave like a mistake in this exercise, so it is left for review":
  - full-batch/counted-from-one

"It already deals rows without replacement, and one edit has it do so afresh each time":
  - mini-batch/pasted-epochs

"Its two statements are all of the lesson, and moving one of them mends it":
  - torch-momentum/pasted-torch-nesterov
