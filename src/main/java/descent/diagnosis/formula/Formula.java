package descent.diagnosis.formula;

import descent.diagnosis.tracing.Value;
import descent.rules.Expression;
import descent.rules.Operator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Rebuilds the formula behind one of a student's values, in the names of one line of the rule. */
final class Formula {
  /** Stands for what the tape did not see, or what would be too long to read. */
  static final Expression UNKNOWN = new Expression.Name("?");

  private static final int MOST_PARTS = 90;

  private final Scope scope;
  private final Map<Expression, Double> pieces = new LinkedHashMap<>();
  private int parts;

  Formula(Scope scope, Expression rule) {
    this.scope = scope;
    rule.parts()
        .filter(part -> !part.operands().isEmpty() && part.parts().noneMatch(Formula::isChoice))
        .forEach(part -> pieces.put(part, scope.evaluate(part)));
  }

  Expression of(Value value, Form form) {
    parts = 0;
    return form.read(write(value));
  }

  boolean isPiece(Value value) {
    return piece(value) != null;
  }

  /** Counts the names, numbers and operators that one formula has and the other has not. */
  static int distance(Expression one, Expression other) {
    Map<Object, Integer> balance = new HashMap<>();
    one.parts().forEach(part -> balance.merge(token(part), 1, Integer::sum));
    other.parts().forEach(part -> balance.merge(token(part), -1, Integer::sum));
    return balance.values().stream().mapToInt(Math::abs).sum();
  }

  private static Object token(Expression part) {
    return part instanceof Expression.Operation operation ? operation.operator() : part;
  }

  /** Its value says too little of what it is. */
  private static boolean isChoice(Expression part) {
    return part instanceof Expression.Operation operation
        && (operation.operator().chooses()
            || operation.operator().compares()
            || part.is(Operator.ABS)
            || part.is(Operator.SIGN));
  }

  private Expression write(Value value) {
    Expression named = scope.nameOf(value);
    if (named != null || ++parts > MOST_PARTS) {
      return named != null ? named : UNKNOWN;
    }
    return switch (value.origin()) {
      case LITERAL -> new Expression.Constant(value.number());
      case COUNT -> count(value.number());
      case FUNCTION -> function(value);
      case INPUT -> Objects.requireNonNullElse(piece(value), new Expression.Name(value.name()));
      case UNKNOWN -> Objects.requireNonNullElse(piece(value), UNKNOWN);
      case OPERATION -> operation(value);
    };
  }

  private Expression operation(Value value) {
    Expression own = Tidy.of(value.operator(), value.operands().stream().map(this::write).toList());
    // A right piece in another arrangement, such as a running power, reads best as the rule has it.
    Expression piece = own.parts().anyMatch(Formula::isChoice) ? null : piece(value);
    return Objects.requireNonNullElse(piece, own);
  }

  private Expression function(Value value) {
    Expression argument = write(value.operands().get(0));
    return argument.parts().anyMatch(UNKNOWN::equals)
        ? UNKNOWN
        : new Expression.Name(value.name() + "(" + argument.text() + ")");
  }

  /** A count near the step's own is most likely t, off by a little. */
  private Expression count(double number) {
    Expression step = new Expression.Name("t");
    double off = number - scope.evaluate(step);
    return Math.abs(off) <= 2 && number > 3
        ? Expression.of(
            off < 0 ? Operator.SUBTRACT : Operator.ADD,
            step,
            new Expression.Constant(Math.abs(off)))
        : new Expression.Constant(number);
  }

  private Expression piece(Value value) {
    if (value.number() == Math.rint(value.number()) || value.isHollow()) {
      return null;
    }
    for (Map.Entry<Expression, Double> piece : pieces.entrySet()) {
      if (Scope.same(piece.getValue(), value.number())) {
        return piece.getKey();
      }
    }
    return null;
  }
}
