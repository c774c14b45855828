package descent.diagnosis.tracing;

import descent.rules.Operator;

/** What instrumented code calls in place of its arithmetic. */
public final class Hooks {
  static volatile Tape tape;

  private Hooks() {}

  public static void at(int line, int site) {
    if (tape != null) {
      tape.at(line, site);
    }
  }

  public static double binary(double a, double b, Operator operator) {
    return tape == null
        ? operator.apply(a, b, 0)
        : tape.record(Tape.total(operator, a, b, 0), Value.Origin.OPERATION, "", operator, a, b);
  }

  public static double unary(double a, Operator operator) {
    return tape == null
        ? operator.apply(a, 0, 0)
        : tape.record(Tape.total(operator, a, a, 0), Value.Origin.OPERATION, "", operator, a);
  }

  /** Notes the result of a function of one argument that rules do not have. */
  public static double function(double argument, double result, String name) {
    return tape == null ? result : tape.record(result, Value.Origin.FUNCTION, name, null, argument);
  }

  public static float narrow(double number) {
    return (float) function(number, (float) number, "float");
  }

  /** Takes numbers that differ only by the tape's nudges for equal. */
  public static int compare(double a, double b, int ifUnordered) {
    if (a == b || (tape != null && Math.abs(a - b) <= 1e-13 * Math.abs(a) && Double.isFinite(a))) {
      return 0;
    }
    return a < b ? -1 : a > b ? 1 : ifUnordered;
  }

  public static double literal(double number) {
    return tape == null ? number : tape.record(number, Value.Origin.LITERAL, "", null);
  }

  public static double count(double number) {
    return tape == null ? number : tape.record(number, Value.Origin.COUNT, "", null);
  }

  public static double store(double number, boolean local) {
    if (tape != null) {
      tape.store(number, local);
    }
    return number;
  }

  public static void wrote(String field) {
    if (tape != null) {
      tape.wrote(field);
    }
  }
}
