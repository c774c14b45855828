- id: nudged-in-place-and-restored
  bodies:
    - double[] g = new double[theta.length]; for (int j = 0; j < g.length; j++) { double kept = theta[j], here = loss.applyAsDouble(theta);
      theta[j] += h; g[j] = (loss.applyAsDouble(theta) - here) / h; theta[j] = kept; } return g;
    - double[] g = forward(loss, theta, h), back = forward(loss, theta, -h); java.util.Arrays.setAll(g, j -> (g[j] + back[j]) / 2); return g;
- id: reciprocals
  edit: {"/ (2 * h)": "* 0.5 / h", ") / h": ") * (1 / h)"}
