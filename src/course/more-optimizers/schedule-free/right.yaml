- id: x-stored
  edit: {"@Override": "private double[] mean; @Override", "if (t == 0) {": "if (t == 0) { mean = theta.clone();", "double x = (theta[j] - (1 - beta1) * z[j]) / beta1;": "", "theta[j] = beta1 * ((1 - c) * x + c * z[j])": "mean[j] += c * (z[j] - mean[j]); theta[j] = beta1 * mean[j]"}
- shared: [backwards-with-debugging]
