package descent.rules;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes a number briefly, with no zeros after its last digit. */
public final class Digits {
  public static final int USUAL = 6;

  private Digits() {}

  public static String of(double value) {
    return of(value, USUAL);
  }

  public static String of(double value, int digits) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    BigDecimal rounded = new BigDecimal(value, new MathContext(digits)).stripTrailingZeros();
    return Math.abs(value) >= 1 && Math.abs(value) < 1e9
        ? rounded.toPlainString()
        : rounded.toString().replace('E', 'e');
  }
}
