package descent.diagnosis.marking;

import descent.rules.Expression;
import descent.rules.Operator;

/** The ways in which right code may hold a value of the rule. */
public enum Form {
  PLAIN,
  NEGATED,
  /** A sum of squares, held as its root. */
  ROOT;

  /** Returns the rule's value, given the one that is held. */
  public double read(double held) {
    return this == PLAIN ? held : this == NEGATED ? -held : held * held;
  }

  Expression read(Expression held) {
    if (this == ROOT) {
      return held.is(Operator.SQRT)
          ? held.operands().get(0)
          : Expression.of(Operator.POWER, held, new Expression.Constant(2));
    }
    return this == PLAIN ? held : Tidy.negate(held);
  }
}
