package descent.deriving;

import java.util.function.DoubleUnaryOperator;

/*
 * A search that meets Wolfe's conditions
 *
 * A step that is too long may raise the loss. One that is too short gains
 * little, and shows nothing of the curvature. Let φ(η) be the loss after a step
 * of η > 0 along a line that starts downhill, and φ′(η) its slope. Given 0 < c₁
 * < c₂ < 1, return any η that meets both "strong Wolfe conditions":
 *
 *     φ(η) ≤ φ(0) + c₁ηφ′(0)         the loss has fallen enough
 *     |φ′(η)| ≤ c₂|φ′(0)|            and the line has levelled out enough
 *
 * value.applyAsDouble(η) is φ(η), and slope.applyAsDouble(η) is φ′(η). You may
 * call them 100 times in all. How you search is up to you.
 *
 * Some η from 0.0001 to 10,000 meets both, but the range that does may be only
 * 1% wide. φ is smooth and has a floor. It may have many dips, and beyond some
 * point it may be NaN or infinite. Sketch such a line, and ask what one try
 * tells you about where a good η must lie.
 */
public final class Wolfe {
  private Wolfe() {}

  public static double search(
      DoubleUnaryOperator value, DoubleUnaryOperator slope, double c1, double c2) {
    double start = value.applyAsDouble(0);
    double downhill = slope.applyAsDouble(0);
    // The line is still falling at tooShort and has risen by tooLong, so it levels out in between.
    double tooShort = 0;
    double tooLong = Double.POSITIVE_INFINITY;
    double rate = 1;
    while (true) {
      boolean fellEnough = value.applyAsDouble(rate) <= start + c1 * rate * downhill;
      double steepness = slope.applyAsDouble(rate);
      if (fellEnough && Math.abs(steepness) <= c2 * Math.abs(downhill)) {
        return rate;
      } else if (fellEnough && steepness < 0) {
        tooShort = rate;
      } else {
        tooLong = rate;
      }
      rate = Double.isInfinite(tooLong) ? 2 * rate : (tooShort + tooLong) / 2;
    }
  }
}
