- id: expanded
  bodies:
    - double[] g = objective.gradient(theta);
      java.util.stream.IntStream.range(0, g.length).forEach(j -> {
      theta[j] -= learningRate * ((1 + mu) * g[j] + mu * mu * buffer[j]); buffer[j] = Math.fma(mu, buffer[j], g[j]); });
- shared: [backwards-with-debugging]
