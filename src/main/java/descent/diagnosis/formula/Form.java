package descent.diagnosis.formula;

import descent.rules.Expression;
import descent.rules.Operator;

/** The ways in which right code may hold a value of the rule. */
public enum Form {
  PLAIN,
  NEGATED,
  /** A sum of squares, held as its root. */
  ROOT,
  /** A share, held as what it leaves of 1. */
  COMPLEMENT;

  /** Returns the rule's value, given the one that is held. */
  public double read(double held) {
    return switch (this) {
      case PLAIN -> held;
      case NEGATED -> -held;
      case ROOT -> held * held;
      case COMPLEMENT -> 1 - held;
    };
  }

  Expression read(Expression held) {
    return switch (this) {
      case PLAIN -> held;
      case NEGATED -> Tidy.negate(held);
      case ROOT ->
          held.is(Operator.SQRT)
              ? held.operands().get(0)
              : Expression.of(Operator.POWER, held, new Expression.Constant(2));
      case COMPLEMENT -> Expression.of(Operator.SUBTRACT, new Expression.Constant(1), held);
    };
  }
}
