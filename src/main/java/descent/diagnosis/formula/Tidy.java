package descent.diagnosis.formula;

import descent.rules.Expression;
import descent.rules.Operator;
import java.util.List;

/** Builds an expression as a person would write it: g² for g·g, and no two minus signs. */
final class Tidy {
  private static final Expression ZERO = new Expression.Constant(0);
  private static final Expression TWO = new Expression.Constant(2);

  private Tidy() {}

  static Expression of(Operator operator, List<Expression> operands) {
    Expression a = operands.get(0);
    Expression b = operands.get(operands.size() - 1);
    return switch (operator) {
      case NEGATE -> negate(a);
      case ADD -> sum(a, b);
      case SUBTRACT -> sum(a, negate(b));
      case MULTIPLY, DIVIDE -> product(operator, a, b);
      case ABS -> Expression.of(operator, size(a));
      case SIGN ->
          a.is(Operator.NEGATE)
              ? negate(Expression.of(operator, size(a)))
              : Expression.of(operator, a);
      case POWER -> Expression.of(operator, b.equals(TWO) ? size(a) : a, b);
      default -> new Expression.Operation(operator, operands);
    };
  }

  static Expression negate(Expression a) {
    return a.is(Operator.NEGATE) ? size(a) : Expression.of(Operator.NEGATE, a);
  }

  private static Expression size(Expression a) {
    return a.is(Operator.NEGATE) ? a.operands().get(0) : a;
  }

  private static Expression sum(Expression a, Expression b) {
    if (a.equals(ZERO)) {
      return b;
    } else if (a.is(Operator.NEGATE)) {
      return b.is(Operator.NEGATE)
          ? negate(sum(size(a), size(b)))
          : Expression.of(Operator.SUBTRACT, b, size(a));
    }
    return Expression.of(b.is(Operator.NEGATE) ? Operator.SUBTRACT : Operator.ADD, a, size(b));
  }

  private static Expression product(Operator operator, Expression a, Expression b) {
    if (a.is(Operator.NEGATE) || b.is(Operator.NEGATE)) {
      Expression size = product(operator, size(a), size(b));
      return a.is(Operator.NEGATE) == b.is(Operator.NEGATE) ? size : negate(size);
    }
    if (operator == Operator.MULTIPLY && a.equals(b)) {
      return Expression.of(Operator.POWER, a, TWO);
    }
    if (operator == Operator.MULTIPLY && a.is(Operator.MULTIPLY) && a.operands().get(1).equals(b)) {
      return Expression.of(operator, a.operands().get(0), product(operator, b, b));
    }
    return Expression.of(operator, a, b);
  }
}
