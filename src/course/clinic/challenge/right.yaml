- id: limited-memory-and-distance-adam
  bodies:
    - >-
      java.util.LinkedList<RealVector[]> pairs = new java.util.LinkedList<>();
      RealVector[] last = new RealVector[2];
      double[] v = new double[dimension], scout = new double[dimension], state = {0, 0.02, 0};
      return (theta, objective, rate) -> {
        RealVector here = new ArrayRealVector(theta, false);
        if (state[0]++ == 0) { state[2] = objective.value(theta); state[2] = state[2] == objective.value(theta) ? state[2] : Double.NaN; }
        if (Double.isNaN(state[2])) {
          double[] noisy = objective.gradient(scout);
          for (int j = 0; j < dimension; j++) {
            v[j] += noisy[j] * noisy[j];
            scout[j] -= state[1] * noisy[j] / Math.sqrt(v[j]);
            theta[j] += (scout[j] - theta[j]) * 3 / (state[0] + 2);
          }
          state[1] = Math.max(state[1], new ArrayRealVector(scout).getNorm() / 3);
          return;
        }
        RealVector g = new ArrayRealVector(objective.gradient(theta)), d = g.mapDivide(pairs.isEmpty() ? g.getNorm() : 1);
        if (last[0] != null && here.subtract(last[0]).dotProduct(g.subtract(last[1])) > 0) {
          pairs.addFirst(new RealVector[] {here.subtract(last[0]), g.subtract(last[1])});
          if (pairs.size() > 20) { pairs.removeLast(); }
          d = g;
        }
        last[0] = here.copy();
        last[1] = g;
        double[] a = new double[pairs.size()];
        for (int k = 0; k < a.length; k++) { RealVector[] p = pairs.get(k); a[k] = p[0].dotProduct(d) / p[0].dotProduct(p[1]); d = d.combine(1, -a[k], p[1]); }
        if (a.length > 0) { RealVector[] p = pairs.get(0); d = d.mapMultiply(p[0].dotProduct(p[1]) / p[1].dotProduct(p[1])); }
        for (int k = a.length - 1; k >= 0; k--) { RealVector[] p = pairs.get(k); d = d.combine(1, a[k] - p[1].dotProduct(d) / p[0].dotProduct(p[1]), p[0]); }
        double next;
        while ((next = objective.value(here.subtract(d).toArray())) > state[2]) { d = d.mapDivide(4); }
        state[2] = next;
        here.combineToSelf(1, -1, d);
      };
- id: halving-and-a-longer-mean
  edit: {"s.mapDivide(3)": "s.mapDivide(2)", "4.0 / (++t + 3)": "3.0 / (++t + 2)", "furthest = 0.01": "furthest = 0.03"}
