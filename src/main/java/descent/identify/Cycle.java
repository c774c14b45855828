package descent.identify;

import java.util.List;

/**
 * The momentum under PyTorch's OneCycleLR and CyclicLR, which lower it as they raise the rate. It
 * is one straight line in the rate on the way up, and nearly the same line on the way down.
 */
record Cycle(double[] rates, int peak) {
  static final String BASE = "base_momentum";

  /** The true peak may lie between two steps, so the highest step may be on either line. */
  static final List<Unknown> UNKNOWNS =
      List.of(
          new Unknown(BASE, null, Unknown.SHARE, 0),
          new Unknown("at the peak", null, Unknown.ANY, 1e-3),
          new Unknown("after the peak", null, Unknown.ANY, 1e-3),
          new Unknown("tilt", null, Unknown.ANY, 1e-2));

  static Cycle of(double[] rates) {
    int peak = 0;
    for (int t = 0; t < rates.length; t++) {
      peak = rates[t] > rates[peak] ? t : peak;
    }
    return new Cycle(rates, peak);
  }

  /** Takes the first momentum, and the values of {@link #UNKNOWNS}. */
  double momentum(int step, double first, double[] values) {
    double base = values[0];
    double share = peak == 0 ? 1 : (rates[peak] - rates[step]) / (rates[peak] - rates[0]);
    if (step <= peak) {
      return step < peak ? base + (first - base) * share : base + values[1];
    }
    return Math.min(first, base + values[2] + (first - base) * (1 + values[3]) * share);
  }
}
