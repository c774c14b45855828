# Right answers that several exercises share. docs/checks.md explains the format.
- id: backwards-with-debugging
  in: [sgd, momentum, nesterov, adagrad, rmsprop, adadelta, adam, torch-momentum, torch-nesterov, torch-adagrad, torch-rmsprop, adamw, amsgrad, adamax, nadam, radam, lion]
  edit: {"int j = 0; j < theta.length; j++": "int j = theta.length - 1; j >= 0; j--", "double learningRate) {": "double learningRate) { System.out.println(java.util.Arrays.toString(theta));"}
- id: mean-as-an-increment
  in: [rmsprop, torch-rmsprop, adadelta]
  edit: {"= gamma * meanSquare[j] + (1 - gamma) * g[j] * g[j]": "+= (1 - gamma) * (g[j] * g[j] - meanSquare[j])"}
