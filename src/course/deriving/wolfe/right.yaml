- id: on-a-log-scale
  edit: {"Double.isInfinite(tooLong) ? 2 * rate : (tooShort + tooLong) / 2": "Double.isInfinite(tooLong) ? 10 * rate : tooShort == 0 ? rate / 10 : Math.sqrt(tooShort * tooLong)"}
- id: from-the-far-end
  bodies:
    - >-
      double f0 = value.applyAsDouble(0), d0 = slope.applyAsDouble(0), low = 0, high = 32768, best = f0;
      for (;;) {
        double at = (low + high) / 2, f = value.applyAsDouble(at);
        if (!(f <= f0 + c1 * at * d0) || f >= best) { high = at; continue; }
        double d = slope.applyAsDouble(at);
        if (d * d <= c2 * c2 * d0 * d0) { return at; }
        if (d * (high - low) >= 0) { high = low; }
        low = at;
        best = f;
      }
