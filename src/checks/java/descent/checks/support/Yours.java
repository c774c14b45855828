package descent.checks.support;

import static org.assertj.core.api.Assertions.fail;

import java.util.function.Supplier;

/**
 * One of a student's results, to hold against another of theirs. Either may be the wrong one, so a
 * failure shows neither as expected.
 */
public final class Yours {
  private final String name;
  private final Object value;
  private Supplier<String> context = () -> "";

  private Yours(String name, Object value) {
    this.name = name;
    this.value = value;
  }

  /** The name follows the word "your". */
  public static Yours yours(String name, double value) {
    return new Yours(name, value);
  }

  public static Yours yours(String name, double[] values) {
    return new Yours(name, values);
  }

  /** Adds a line to the message. */
  public Yours noting(Supplier<String> line) {
    context = line;
    return this;
  }

  /** Expects no difference beyond rounding. */
  public void expectToMatch(Yours other) {
    expectToMatch(
        other,
        other.value instanceof Double number
            ? Expect.tolerance(number)
            : Expect.tolerance((double[]) other.value));
  }

  public void expectToMatch(Yours other, double within) {
    if (value instanceof Double number) {
      if (!(Math.abs(number - (Double) other.value) <= within)) {
        disagree(other, new Difference(value, other.value));
      }
    } else if (!Expect.isClose((double[]) value, (double[]) other.value, within)) {
      disagree(other, Difference.of((double[]) value, (double[]) other.value, within));
    }
  }

  /** Expects a single number not to exceed another by more than rounding. */
  public void expectAtMost(Yours other) {
    double bound = (Double) other.value;
    if (!((Double) value <= bound + Expect.tolerance(bound))) {
      Difference seen = new Difference(value, bound);
      fail("The first of these results of yours should be at most the second." + both(other, seen));
    }
  }

  private void disagree(Yours other, Difference seen) {
    String remarks = seen.remarks("The first", "the second");
    fail("These two results of yours should agree." + both(other, seen) + remarks);
  }

  private String both(Yours other, Difference seen) {
    String note = context.get();
    String line = "\n  your %-" + Math.max(name.length(), other.name.length()) + "s  %s";
    return (note.isEmpty() ? "" : "\n" + note.strip())
        + line.formatted(name, seen.show(seen.actual()))
        + line.formatted(other.name, seen.show(seen.expected()));
  }
}
