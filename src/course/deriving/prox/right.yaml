- id: by-bisection-on-the-slope
  bodies:
    - return groups(v, t, 1);
    - return java.util.Arrays.stream(v).map(entry -> entry - entry * t / (t + 1)).toArray();
    - >-
      double[] x = v.clone();
      for (int first = 0; first < v.length; first += size) {
        double length = 0;
        for (int j = first; j < first + size; j++) { length = Math.hypot(length, v[j]); }
        double low = 0, high = 1;
        for (int k = 0; k < 60; k++) {
          double share = (low + high) / 2;
          if ((share - 1) * length + t > 0) { high = share; } else { low = share; }
        }
        for (int j = first; j < first + size; j++) { x[j] *= low; }
      }
      return x;
- id: by-what-is-clipped-off
  edit: {"Math.signum(v[j]) * Math.max(Math.abs(v[j]) - t, 0)": "v[j] - Math.max(-t, Math.min(t, v[j]))"}
