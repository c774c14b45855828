- id: fused-in-a-stream
  bodies: ["double[] g = objective.gradient(theta); java.util.Arrays.setAll(theta, j -> Math.fma(-learningRate, g[j], theta[j]));"]
- shared: [backwards-with-debugging]
