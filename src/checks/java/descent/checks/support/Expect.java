package descent.checks.support;

import static org.assertj.core.api.Assertions.fail;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Assertions about numbers, in words for a student. A message is built only when one fails. */
public final class Expect {
  /** Far above the rounding of a double, however a sum is arranged; far below that of a float. */
  public static final double TOLERANCE = 1e-10;

  private Expect() {}

  /** Returns words that are put together only if they are needed. Each value is a {@code %s}. */
  public static Supplier<String> about(String format, Object... values) {
    return () -> format.formatted(Arrays.stream(values).map(Numbers::show).toArray());
  }

  /** Expects a fact; {@code otherwise} is a format for the values, each as {@code %s}. */
  public static void expectThat(boolean fact, String otherwise, Object... values) {
    if (!fact) {
      fail(about(otherwise, values).get());
    }
  }

  /** Expects no difference beyond rounding in numbers of this size, or of size 1. */
  public static void expectClose(String what, double actual, double expected) {
    expectClose(() -> what, actual, expected);
  }

  public static void expectClose(String what, double actual, double expected, double within) {
    expectClose(() -> what, actual, expected, within);
  }

  public static void expectClose(String what, double[] actual, double[] expected) {
    expectClose(() -> what, actual, expected);
  }

  public static void expectClose(String what, double[] actual, double[] expected, double within) {
    expectClose(() -> what, actual, expected, within);
  }

  public static void expectClose(Supplier<String> what, double actual, double expected) {
    expectClose(what, actual, expected, tolerance(expected));
  }

  public static void expectClose(
      Supplier<String> what, double actual, double expected, double within) {
    if (!(Math.abs(actual - expected) <= within)) {
      differ(what, new Difference(actual, expected));
    }
  }

  public static void expectClose(Supplier<String> what, double[] actual, double[] expected) {
    expectClose(what, actual, expected, tolerance(expected));
  }

  public static void expectClose(
      Supplier<String> what, double[] actual, double[] expected, double within) {
    if (!isClose(actual, expected, within)) {
      differ(what, Difference.of(actual, expected, within));
    }
  }

  public static void expectClose(
      Supplier<String> what, double[][] actual, double[][] expected, double within) {
    if (actual == null
        || actual.length != expected.length
        || !IntStream.range(0, actual.length)
            .allMatch(i -> isClose(actual[i], expected[i], within))) {
      differ(what, new Difference(actual, expected));
    }
  }

  /** Expects {@code actual} not to exceed the bound by more than rounding. */
  public static void expectAtMost(String what, double actual, double bound) {
    if (!(actual <= bound + tolerance(bound))) {
      Difference seen = new Difference(actual, bound);
      fail("%s\n  at most  %s\n  yours    %s".formatted(what, seen.show(bound), seen.show(actual)));
    }
  }

  /** Expects equal values, or arrays of equal values. */
  public static void expectEqual(String what, Object actual, Object expected) {
    expectEqual(() -> what, actual, expected);
  }

  public static void expectEqual(Supplier<String> what, Object actual, Object expected) {
    if (!Objects.deepEquals(actual, expected)) {
      differ(what, new Difference(actual, expected));
    }
  }

  /** Returns what rounding may do to numbers of this size, or of size 1. */
  public static double tolerance(double... expected) {
    double size = 1;
    for (double entry : expected) {
      size = Math.max(size, Math.abs(entry));
    }
    return TOLERANCE * size;
  }

  public static boolean isClose(double[] actual, double[] expected, double within) {
    return actual != null
        && actual.length == expected.length
        && differing(actual, expected, within).findAny().isEmpty();
  }

  /** Returns the indices at which two arrays of one length are further apart than this. */
  public static IntStream differing(double[] actual, double[] expected, double within) {
    return IntStream.range(0, expected.length)
        .filter(
            j ->
                !(Math.abs(actual[j] - expected[j]) <= within)
                    && Double.compare(actual[j], expected[j]) != 0);
  }

  /** Says whether some checks hold, where a check needs to know and not to fail. */
  public static boolean holds(Runnable checks) {
    try {
      checks.run();
      return true;
    } catch (AssertionError e) {
      return false;
    }
  }

  private static void differ(Supplier<String> what, Difference seen) {
    // The values come first, as finding the words may run the student's code again.
    String values =
        "\n  expected %s\n  yours    %s%s"
            .formatted(
                seen.show(seen.expected()),
                seen.show(seen.actual()),
                seen.remarks("Yours", "that"));
    fail(what.get() + values);
  }
}
