- id: error-first
  edit: {"(here[j] - there[j] + full[j])": "(here[j] - (there[j] - full[j]))"}
- id: through-an-objective
  edit: {"loss.gradient(theta, rows)": "loss.on(rows).gradient(theta.clone())", "theta.clone();": "java.util.Arrays.copyOf(theta, theta.length);"}
