- id: error-first
  edit: {"(here[j] - there[j] + full[j])": "(here[j] - (there[j] - full[j]))"}
- id: through-an-objective
  edit: {"loss.gradient(theta, rows)": "loss.on(rows).gradient(theta.clone())", "theta.clone();": "java.util.Arrays.copyOf(theta, theta.length);"}
- id: full-gradient-row-by-row
  edit: {"double[] full = loss.gradient(snapshot, data);": "double[] full = new double[theta.length]; for (int i = 0; i < data.rows(); i++) { double[] g = loss.gradient(snapshot, data.select(i)); for (int k = 0; k < g.length; k++) full[k] += g[k] / data.rows(); }"}
- id: full-gradient-in-two-parts
  edit: {"double[] full = loss.gradient(snapshot, data);": "int n = data.rows(); double[] full = loss.gradient(snapshot, data.select(0)); if (n > 1) { double[] rest = loss.gradient(snapshot, data.select(java.util.stream.IntStream.range(1, n).toArray())); for (int k = 0; k < full.length; k++) full[k] = (full[k] + (n - 1) * rest[k]) / n; }"}
