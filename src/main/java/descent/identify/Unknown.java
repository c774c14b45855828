package descent.identify;

import descent.rules.Range;
import descent.rules.Setting;
import java.util.Random;

/**
 * A number that a log does not give. A search moves a point on a line, which maps into its range.
 *
 * @param name as the constructor or the JSON has it
 * @param symbol as the rule has it, or null if it is not the rule's
 * @param size a likely one, or 0 if any power of ten may be
 */
record Unknown(String name, String symbol, Range range, double size) {
  static final String RATE = "rate";
  static final Range POSITIVE = Range.parse("(0, inf)");
  static final Range ANY = Range.parse("(-inf, inf)");
  static final Range SHARE = Range.parse("(0, 1)");

  /** Where a linear one is 0. A search's first stride is as long as its point is far from 0. */
  private static final double ORIGIN = 3;

  static Unknown of(Setting setting) {
    Range range = setting.range();
    boolean tiny = setting.isGuard() || (setting.usual() > 0 && setting.usual() < 1e-5);
    boolean linear = range.isWholeLine() || (range.hasLow() && !range.isBounded() && !tiny);
    return new Unknown(
        setting.name(),
        setting.symbol(),
        range,
        linear ? Math.max(0.01, Math.abs(setting.usual())) : 0);
  }

  /** One that may be switched off is searched for through 0, so that it has a slope there. */
  boolean isLinear() {
    return size > 0 && (range.isWholeLine() || range.hasLow());
  }

  boolean isScale() {
    return !isLinear() && !range.isBounded();
  }

  double valueAt(double x) {
    if (isLinear()) {
      return size * (x - ORIGIN);
    }
    double held = Math.max(-70, Math.min(isScale() ? 30 : 17, x));
    if (range.isBounded()) {
      return range.low() + (range.high() - range.low()) / (1 + Math.exp(-held));
    }
    return Double.isFinite(range.low())
        ? range.low() + Math.exp(held)
        : range.high() - Math.exp(held);
  }

  /** Returns the point that has this value, or is near to it at an end of the range. */
  double pointOf(double value) {
    if (isLinear()) {
      return value / size + ORIGIN;
    }
    double x =
        range.isBounded()
            ? Math.log((value - range.low()) / (range.high() - value))
            : Math.log(Double.isFinite(range.low()) ? value - range.low() : range.high() - value);
    return Double.isFinite(x) ? x : x > 0 ? 8 : -8;
  }

  /** Returns the point of 0 for a linear one that is next to nothing. */
  double withoutTrace(double x) {
    return isLinear() && Math.abs(x - ORIGIN) < 1e-3 ? ORIGIN : x;
  }

  double withinRange(double x) {
    return isLinear() ? Math.max(x, pointOf(range.low())) : x;
  }

  /** Returns a point at which to begin. A decay is more often near 1 than near 0. */
  double draw(Random random) {
    if (isLinear()) {
      return range.isWholeLine()
          ? ORIGIN + random.nextGaussian()
          : pointOf(Math.pow(10, random.nextDouble(-4, 0)));
    }
    if (range.isBounded()) {
      return random.nextDouble(-2, 8);
    }
    return size > 0 ? Math.log(size) + random.nextDouble(-6, 1) : random.nextDouble(-18, 1);
  }
}
