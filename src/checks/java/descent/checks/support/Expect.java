package descent.checks.support;

import static org.assertj.core.api.Assertions.fail;

import java.util.Arrays;
import java.util.Objects;

/** Assertions about numbers, in words for a student. A message is built only when one fails. */
public final class Expect {
  /** Far above the rounding of a double, however a sum is arranged; far below that of a float. */
  public static final double TOLERANCE = 1e-10;

  private Expect() {}

  /** Expects a fact; {@code otherwise} is a format for the values, each as {@code %s}. */
  public static void expectThat(boolean fact, String otherwise, Object... values) {
    if (!fact) {
      fail(otherwise.formatted(Arrays.stream(values).map(Numbers::show).toArray()));
    }
  }

  /** Expects no difference beyond rounding in numbers of this size, or of size 1. */
  public static void expectClose(String what, double actual, double expected) {
    expectClose(what, actual, expected, TOLERANCE * Math.max(1, Math.abs(expected)));
  }

  public static void expectClose(String what, double actual, double expected, double within) {
    if (!(Math.abs(actual - expected) <= within)) {
      differ(what, actual, expected);
    }
  }

  public static void expectClose(String what, double[] actual, double[] expected) {
    double size = Arrays.stream(expected).map(Math::abs).max().orElse(0);
    expectClose(what, actual, expected, TOLERANCE * Math.max(1, size));
  }

  public static void expectClose(String what, double[] actual, double[] expected, double within) {
    if (actual == null || actual.length != expected.length) {
      differ(what, actual, expected);
    }
    // Entries that differ only by rounding are shown as expected, lest they look like more bugs.
    double[] shown = new double[expected.length];
    Arrays.setAll(
        shown, j -> Math.abs(actual[j] - expected[j]) <= within ? expected[j] : actual[j]);
    expectEqual(what, shown, expected);
  }

  /** Expects {@code actual} not to exceed the bound by more than rounding. */
  public static void expectAtMost(String what, double actual, double bound) {
    if (!(actual <= bound + TOLERANCE * Math.max(1, Math.abs(bound)))) {
      int digits = Numbers.digitsToTell(actual, bound);
      fail(
          "%s\n  at most  %s\n  yours    %s"
              .formatted(what, Numbers.show(bound, digits), Numbers.show(actual, digits)));
    }
  }

  /** Expects equal values, or arrays of equal values. */
  public static void expectEqual(String what, Object actual, Object expected) {
    if (!Objects.deepEquals(actual, expected)) {
      differ(what, actual, expected);
    }
  }

  private static void differ(String what, Object actual, Object expected) {
    int digits = Numbers.digitsToTell(actual, expected);
    fail(
        "%s\n  expected %s\n  yours    %s"
            .formatted(what, Numbers.show(expected, digits), Numbers.show(actual, digits)));
  }

  /** For a probe, which states facts and fails nothing: says whether some checks hold. */
  public static boolean holds(Runnable checks) {
    try {
      checks.run();
      return true;
    } catch (AssertionError e) {
      return false;
    }
  }
}
