- id: as-pytorch-writes-it
  edit: {"theta[j] -= r * (g[j] + lambd * theta[j]);": "theta[j] *= 1 - lambd * r; theta[j] -= r * g[j];", "average[j] += (theta[j] - average[j]) / n;": "average[j] = n == 1 ? theta[j] : (1 - 1 / n) * average[j] + theta[j] / n;"}
- shared: [backwards-with-debugging]
