package descent.identify;

import descent.rules.Range;
import java.util.Random;

/**
 * A number that a fit looks for. The search moves along a line on which every point is in range.
 *
 * @param name as a constructor or the JSON has it
 * @param size a likely one, or 0 if any power of ten may be
 */
record Unknown(String name, String symbol, Range range, double size) {
  static final Range POSITIVE = Range.parse("(0, inf)");
  static final Range ANY = Range.parse("(-inf, inf)");

  boolean isScale() {
    return Double.isFinite(range.low()) != Double.isFinite(range.high());
  }

  double valueAt(double x) {
    double held = Math.max(-70, Math.min(isScale() ? 30 : 17, x));
    if (range.isBounded()) {
      return range.low() + (range.high() - range.low()) / (1 + Math.exp(-held));
    }
    if (isScale()) {
      return Double.isFinite(range.low())
          ? range.low() + Math.exp(held)
          : range.high() - Math.exp(held);
    }
    return size * x;
  }

  /** Returns the point that has this value. */
  double pointOf(double value) {
    if (range.isBounded()) {
      return Math.log((value - range.low()) / (range.high() - value));
    }
    if (isScale()) {
      return Math.log(Double.isFinite(range.low()) ? value - range.low() : range.high() - value);
    }
    return value / size;
  }

  /** Returns a point at which to begin. A decay is more often near 1 than near 0. */
  double draw(Random random) {
    if (range.isBounded()) {
      return random.nextDouble(-2, 8);
    }
    return isScale()
        ? (size > 0 ? Math.log(size) + random.nextDouble(-6, 1) : random.nextDouble(-18, 0))
        : random.nextGaussian();
  }
}
