package descent.core;

/** Argument checks for constructors. Each returns the value that it accepts. */
public final class Require {
  private Require() {}

  /** Accepts a count of 1 or more. */
  public static int atLeastOne(String name, int value) {
    check(value >= 1, name, "at least 1", value);
    return value;
  }

  /** Accepts a batch of 1 to {@code rows} rows. */
  public static int batchSize(int value, int rows) {
    check(value >= 1 && value <= rows, "batchSize", "from 1 to " + rows, value);
    return value;
  }

  /** Accepts a finite number above 0. */
  public static double positive(String name, double value) {
    check(value > 0 && Double.isFinite(value), name, "a positive number", value);
    return value;
  }

  /** Accepts a finite number of 0 or more. */
  public static double notNegative(String name, double value) {
    check(value >= 0 && Double.isFinite(value), name, "0 or more", value);
    return value;
  }

  /** Accepts a decay factor: 0 forgets at once, and 1, which never forgets, is refused. */
  public static double decay(String name, double value) {
    check(value >= 0 && value < 1, name, "at least 0 and below 1", value);
    return value;
  }

  /** Accepts a number between two bounds, but not the bounds themselves. Either may be infinite. */
  public static double between(String name, double value, double low, double high) {
    check(value > low && value < high, name, "above " + low + " and below " + high, value);
    return value;
  }

  private static void check(boolean holds, String name, String wanted, Number value) {
    if (!holds) {
      throw new IllegalArgumentException(name + " must be " + wanted + ", but is " + value);
    }
  }
}
