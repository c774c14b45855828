package descent.checks.support;

import descent.rules.Digits;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Writes numbers briefly, but with enough digits to show a difference. */
public final class Numbers {

  private Numbers() {}

  /** Writes a number, an array of them to any depth, or anything else. */
  public static String show(Object value) {
    return show(value, Digits.USUAL);
  }

  public static String show(Object value, int digits) {
    if (value instanceof Double number) {
      return Digits.of(number, digits);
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
    int digits = Digits.USUAL;
    while (digits < 17 && show(one, digits).equals(show(other, digits))) {
      digits++;
    }
    return digits == Digits.USUAL ? digits : digits + 1;
  }
}
