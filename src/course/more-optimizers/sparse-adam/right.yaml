- id: increments-as-in-pytorch
  edit: {"if (g[j] != 0) {": "if (g[j] == 0) { continue; } {", "= beta1 * firstMoment[j] + (1 - beta1) * g[j]": "+= (1 - beta1) * (g[j] - firstMoment[j])"}
- shared: [backwards-with-debugging]
