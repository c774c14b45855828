package descent.rules;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Writes numbers for people, with a decimal point in any locale. */
public final class Digits {
  public static final int USUAL = 6;

  private Digits() {}

  public static String of(double value) {
    return of(value, USUAL);
  }

  /** Writes a number briefly, with no zeros after its last digit. */
  public static String of(double value, int digits) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    BigDecimal rounded = new BigDecimal(value, new MathContext(digits)).stripTrailingZeros();
    return Math.abs(value) >= 1 && Math.abs(value) < 1e9
        ? rounded.toPlainString()
        : rounded.toString().replace('E', 'e');
  }

  /** Returns the number that {@link #of} writes. */
  public static double rounded(double value, int digits) {
    return Double.parseDouble(of(value, digits));
  }

  /** Writes a setting as it was typed: all of its digits, and no exponent. */
  public static String exactly(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  /** Writes points as people do: "7.5" and "10". */
  public static String toCents(double points) {
    return exactly(BigDecimal.valueOf(points).setScale(2, RoundingMode.HALF_UP).doubleValue());
  }

  /** Takes a pattern such as "%.1e", for a column whose numbers should look alike. */
  public static String as(String pattern, double value) {
    return String.format(Locale.ROOT, pattern, value);
  }
}
