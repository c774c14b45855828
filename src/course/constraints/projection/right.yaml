- id: simplex-by-bisection
  edit: {"double[] x = new double[v.length]; for (int j = 0; j < v.length; j++) { x[j] = Math.max(v[j] - cut, 0);": "double low = rising[0] - 1, high = rising[v.length - 1]; for (int k = 0; k < 80; k++) { double mid = (low + high) / 2; if (Arrays.stream(v).map(e -> Math.max(e - mid, 0)).sum() > 1) { low = mid; } else { high = mid; } } double[] x = new double[v.length]; for (int j = 0; j < v.length; j++) { x[j] = Math.max(v[j] - low, 0);"}
- id: accelerated
  edit: {"double[] theta = start;": "double[] theta = start, last = start;", "double[] g = objective.gradient(theta);": "double[] ahead = MathArrays.ebeAdd(theta, MathArrays.scale(0.3, MathArrays.ebeSubtract(theta, last))); last = theta; theta = ahead; double[] g = objective.gradient(theta);"}
