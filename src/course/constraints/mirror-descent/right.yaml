- id: by-ratios
  bodies:
    - >-
      double[] x = new double[p.length];
      for (int j = 0; j < p.length; j++) {
        double others = 0;
        for (int k = 0; k < p.length; k++) { others += Math.exp(Math.log(p[k]) - Math.log(p[j]) + rate * (g[j] - g[k])); }
        x[j] = p[j] == 0 ? 0 : 1 / others;
      }
      return x;
- id: by-bisection-on-the-common-slope
  bodies:
    - >-
      double[] x = new double[p.length];
      double low = -30000, high = 30000;
      for (int k = 0; k < 100; k++) {
        double slope = (low + high) / 2, sum = 0;
        for (int j = 0; j < p.length; j++) { x[j] = Math.exp(slope - rate * g[j] + Math.log(p[j])); sum += x[j]; }
        if (sum > 1) { high = slope; } else { low = slope; }
      }
      return x;
