- id: last-two-points
  edit: {"double[] velocity = new double[theta.length];": "double[] before = theta.clone();", "velocity[j] = gamma * velocity[j] + eta * g[j]; theta[j] -= velocity[j];": "double next = theta[j] - eta * g[j] + gamma * (theta[j] - before[j]); before[j] = theta[j]; theta[j] = next;"}
- id: multiplied-out
  edit: {"Math.pow(Math.sqrt(largest) + Math.sqrt(smallest), 2)": "(largest + smallest + 2 * Math.sqrt(largest * smallest))", "Math.pow((root - 1) / (root + 1), 2)": "1 - 4 * root / ((root + 1) * (root + 1))"}
