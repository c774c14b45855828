- id: jump-then-correct
  bodies:
    - for (int j = 0; j < theta.length; j++) { velocity[j] *= gamma; theta[j] -= velocity[j]; }
      double[] g = objective.gradient(theta);
      for (int j = 0; j < theta.length; j++) { velocity[j] += learningRate * g[j]; theta[j] -= learningRate * g[j]; }
- shared: [backwards-with-debugging]
