# Right answers that an exercise may take with `shared`. docs/authoring.md explains the format.
- id: backwards-with-debugging
  edit: {"int j = 0; j < theta.length; j++": "int j = theta.length - 1; j >= 0; j--", "double learningRate) {": "double learningRate) { System.out.println(java.util.Arrays.toString(theta));"}
- id: mean-as-an-increment
  edit: {"= gamma * meanSquare[j] + (1 - gamma) * g[j] * g[j]": "+= (1 - gamma) * (g[j] * g[j] - meanSquare[j])"}
