package descent.checks.support;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Writes numbers briefly, but with enough digits to show a difference. */
public final class Numbers {
  private static final int DIGITS = 6;

  private Numbers() {}

  /** Writes a number, an array of them to any depth, or anything else. */
  public static String show(Object value) {
    return show(value, DIGITS);
  }

  public static String show(Object value, int digits) {
    if (value instanceof Double number && Double.isFinite(number)) {
      BigDecimal rounded = new BigDecimal(number, new MathContext(digits)).stripTrailingZeros();
      return Math.abs(number) >= 1 && Math.abs(number) < 1e9
          ? rounded.toPlainString()
          : rounded.toString().replace('E', 'e');
    }
    if (value instanceof double[] vector) {
      return show(Arrays.stream(vector).boxed().toArray(), digits);
    }
    if (value instanceof Object[] items) {
      return Arrays.stream(items)
          .map(item -> show(item, digits))
          .collect(Collectors.joining(", ", "[", "]"));
    }
    return value instanceof int[] indices ? Arrays.toString(indices) : String.valueOf(value);
  }

  /** Returns how many digits it takes to tell two values apart. */
  public static int digitsToTell(Object one, Object other) {
    int digits = DIGITS;
    while (digits < 17 && show(one, digits).equals(show(other, digits))) {
      digits++;
    }
    return digits == DIGITS ? digits : digits + 1;
  }
}
