package descent.diagnosis.formula;

import descent.diagnosis.tracing.Tape;
import descent.diagnosis.tracing.Value;
import descent.rules.Expression;
import descent.rules.Operator;
import java.util.List;

/**
 * The names that a line may use, newest first, each with the student's own value for it.
 *
 * @param value where their code computed it, or null
 * @param given whether it was handed to the code. Right code may keep anything else negated
 */
public record Scope(String symbol, double number, Value value, boolean given, Scope earlier) {
  public static final Scope EMPTY = new Scope("", Double.NaN, null, true, null);

  /** The target of a line whose value is judged, but has no name in later lines. */
  public static final String UNNAMED = "∇";

  /** Says whether two numbers differ by no more than rounding. */
  public static boolean same(double a, double b) {
    return Math.abs(a - b) <= 1e-10 * Math.max(Math.abs(a), Math.abs(b));
  }

  public Scope withGiven(String name, double with) {
    return new Scope(name, with, null, true, this);
  }

  public Scope with(String name, double with, Value from) {
    return new Scope(name, with, from, false, this);
  }

  public double evaluate(Expression expression) {
    if (expression instanceof Expression.Constant constant) {
      return constant.value();
    } else if (expression instanceof Expression.Name name) {
      return find(name.symbol()).number;
    }
    List<Expression> operands = expression.operands();
    double a = evaluate(operands.get(0));
    double b = operands.size() > 1 ? evaluate(operands.get(1)) : a;
    double c = operands.size() > 2 ? evaluate(operands.get(2)) : a;
    return Tape.total(((Expression.Operation) expression).operator(), a, b, c);
  }

  /** Says whether this very value has a name, and not only another with its number. */
  boolean holds(Value wanted) {
    return wanted.equals(value) || (earlier != null && earlier.holds(wanted));
  }

  boolean isGiven(String name) {
    return find(name).given;
  }

  /** Returns the name for one of the student's values, or for its negation, or else null. */
  Expression nameOf(Value wanted) {
    if (wanted.origin() == Value.Origin.LITERAL || wanted.number() == 0) {
      return null;
    }
    for (Scope entry = this; entry != null; entry = entry.earlier) {
      if (!entry.symbol.equals(UNNAMED)
          && (wanted.isBorrowed() ? wanted.equals(entry.value) : entry.matches(wanted))) {
        String name = find(entry.symbol).isSameEntry(entry) ? entry.symbol : "old " + entry.symbol;
        Expression named = new Expression.Name(name);
        return entry.number * wanted.number() < 0 ? Expression.of(Operator.NEGATE, named) : named;
      }
    }
    return null;
  }

  private boolean matches(Value wanted) {
    return same(number, wanted.number()) || (!given && same(-number, wanted.number()));
  }

  @SuppressWarnings("ReferenceEquality") // Two entries for one name may hold the same number.
  private boolean isSameEntry(Scope other) {
    return this == other;
  }

  private Scope find(String name) {
    Scope entry = this;
    while (entry.earlier != null && !entry.symbol.equals(name)) {
      entry = entry.earlier;
    }
    return entry;
  }
}
