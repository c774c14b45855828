- id: adam-at-its-defaults
  lacks: true
  bodies:
    - >-
      double[] m = new double[dimension], v = new double[dimension], t = {0};
      return (theta, objective, rate) -> {
        double[] g = objective.gradient(theta);
        t[0]++;
        for (int j = 0; j < dimension; j++) {
          m[j] = 0.9 * m[j] + 0.1 * g[j];
          v[j] = 0.999 * v[j] + 0.001 * g[j] * g[j];
          theta[j] -= 0.001 * m[j] / (1 - Math.pow(0.9, t[0])) / (Math.sqrt(v[j] / (1 - Math.pow(0.999, t[0]))) + 1e-8);
        }
      };
  says: This is Adam at its defaults. Its steps are about 0.001 long, whatever the units of θ.
- id: noise-taken-for-curvature
  edit: {"first == objective.value(theta) ?": "first == first ?"}
  says: You treat every answer as exact. Where there is noise, a search for a lower loss then stalls.
- id: curvature-never-learned
  edit: {"first == objective.value(theta) ?": "first != first ?"}
  says: You get through noise, but crawl along every narrow valley.
