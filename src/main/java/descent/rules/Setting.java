package descent.rules;

import java.util.Random;

/**
 * A number that an optimizer's constructor takes.
 *
 * @param name the argument's, and the flag's
 * @param interval its range, as {@link Range#parse} reads it
 */
public record Setting(String name, String symbol, double usual, String interval) {
  public Range range() {
    return Range.parse(interval);
  }

  /** Says whether, like ε, it is usually too small to show in ordinary steps. */
  public boolean isGuard() {
    return usual > 0 && usual < 1e-4 && range().low() >= 0;
  }

  /** Returns a value that is plainly not the usual one, and differs for each {@code k}. */
  public double odd(int k) {
    Range range = range();
    double share = new double[] {0.7, 0.85, 0.55, 0.43, 0.29, 0.61}[k % 6];
    if (isGuard() && range.contains(0.2)) {
      return 0.2;
    } else if (range.isBounded()) {
      return range.low() + share * (range.high() - range.low());
    }
    return away(share * Math.max(Math.abs(usual), 0.6));
  }

  /** Returns a value from anywhere in the range, its closed ends and its usual value included. */
  public double draw(Random random) {
    Range range = range();
    double scale = Math.pow(10, random.nextDouble(-3, 1.5)) * Math.max(Math.abs(usual), 1);
    double value =
        switch (random.nextInt(8)) {
          case 0 -> range.low();
          case 1 -> range.high();
          case 2 -> usual;
          case 3 -> usual * random.nextDouble(0.5, 2);
          default ->
              range.isBounded()
                  ? random.nextDouble(range.low(), range.high())
                  : away(scale) * (range.contains(-away(scale)) && random.nextBoolean() ? -1 : 1);
        };
    // Three digits can be read in a message, and typed into a trace.
    double brief = Digits.rounded(value, 3);
    return range.contains(brief) ? brief : range.contains(value) ? value : usual;
  }

  /** Returns the value at this distance from the range's finite end. */
  private double away(double distance) {
    Range range = range();
    return Double.isFinite(range.low())
        ? range.low() + distance
        : Double.isFinite(range.high()) ? range.high() - distance : distance;
  }
}
