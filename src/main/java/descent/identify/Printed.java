package descent.identify;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One column of a log as it was printed, from which follows how exact each number is. */
final class Printed {
  /** Zeros may be missing from a number's end, and people type rates and test gradients so. */
  private static final int DIGITS_TAKEN_ON_TRUST = 6;

  private static final int DIGITS_OF_A_FLOAT = 9;
  private static final Pattern WRAPPED = Pattern.compile("(?:[\\w.]+\\(|\\[)\\[*([^\\]),]*).*");
  private static final int LEAST_POWER = -400;
  private static final double[] HALF_UNITS =
      IntStream.range(LEAST_POWER, -LEAST_POWER).mapToDouble(k -> 0.5 * Math.pow(10, k)).toArray();

  private double[] values = new double[64];

  /** The power of ten of each number's first digit, and of its last. */
  private int[] firsts = new int[64];

  private int[] lasts = new int[64];
  private String latestCell;
  private BigDecimal latest;
  private double latestValue;
  private int size;
  private int mostDigits;
  private int lowest = Integer.MAX_VALUE;

  /** Takes a plain number, or one such as tensor(0.5). Says whether it is a finite one. */
  boolean add(String cell) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
      firsts = Arrays.copyOf(firsts, 2 * size);
      lasts = Arrays.copyOf(lasts, 2 * size);
    }
    // A rate or a step is the same for many rows on end.
    if (!cell.equals(latestCell)) {
      String plain =
          cell.endsWith(")") || cell.endsWith("]") ? unwrapped(cell) : cell.replace(',', '.');
      try {
        latest = new BigDecimal(plain);
      } catch (NumberFormatException e) {
        return false;
      }
      latestValue = Double.parseDouble(plain);
      latestCell = cell;
    }
    values[size] = latestValue;
    lasts[size] = -latest.scale();
    firsts[size] = latest.precision() - 1 - latest.scale();
    mostDigits = Math.max(mostDigits, latest.precision());
    lowest = Math.min(lowest, lasts[size]);
    return Double.isFinite(values[size++]);
  }

  private static String unwrapped(String cell) {
    return WRAPPED.matcher(cell).replaceFirst("$1");
  }

  double get(int row) {
    return values[row];
  }

  /** Says whether each number, to the digits that it shows, has no more than so many bits. */
  boolean fitsIn(int bits) {
    for (int i = 0; i < size; i++) {
      double unit = Math.scalb(1.0, Math.getExponent(values[i]) + 1 - bits);
      double off = Math.abs(values[i] - unit * Math.rint(values[i] / unit));
      if (off > 1.01 * halfUnit(lasts[i]) + Math.ulp(values[i])) {
        return false;
      }
    }
    return true;
  }

  /** Says whether it shows fewer digits than are first taken on trust. */
  boolean isBrief() {
    return mostDigits < DIGITS_TAKEN_ON_TRUST || lowest > -DIGITS_TAKEN_ON_TRUST;
  }

  /**
   * Returns the numbers with their errors. The longest shows how all were printed.
   *
   * @param theta the column that is never typed by hand
   * @param trusting whether to take a short column to be as exact as that one
   */
  Log.Column column(Printed theta, boolean trusting) {
    boolean rounded = !trusting && (mostDigits > 2 || lowest == theta.lowest);
    boolean typed = !rounded && mostDigits < DIGITS_TAKEN_ON_TRUST;
    int digits = typed ? Math.max(theta.mostDigits, DIGITS_TAKEN_ON_TRUST) : mostDigits;
    int decimals = rounded ? lowest : Math.min(lowest, -DIGITS_TAKEN_ON_TRUST);
    // If many end at the same place, they were rounded to so many decimals, however small they are.
    long atThatPlace = Arrays.stream(lasts, 0, size).filter(last -> last == decimals).count();
    double least = 3 * atThatPlace > size ? halfUnit(decimals) : 0;
    // pandas prints a float in as few digits as tell it from its neighbours.
    boolean floats = digits <= DIGITS_OF_A_FLOAT;
    double[] errors = new double[size];
    for (int i = 0; i < size; i++) {
      double ofAFloat = floats ? Math.min(halfUnit(lasts[i]), Math.ulp((float) values[i]) / 2) : 0;
      errors[i] =
          Math.max(
              least, values[i] == 0 ? 0 : Math.max(ofAFloat, halfUnit(firsts[i] + 1 - digits)));
    }
    return new Log.Column(Arrays.copyOf(values, size), errors);
  }

  private static double halfUnit(int power) {
    return HALF_UNITS[Math.max(0, Math.min(HALF_UNITS.length - 1, power - LEAST_POWER))];
  }
}
