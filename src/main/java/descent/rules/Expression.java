package descent.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The right-hand side of a rule's line. */
public sealed interface Expression {
  /** A number. */
  record Constant(double value) implements Expression {}

  /** θ, g, η, a setting, or something that a line has set. */
  record Name(String symbol) implements Expression {}

  /** An operator on its operands. */
  record Operation(Operator operator, List<Expression> operands) implements Expression {}

  static Expression of(Operator operator, Expression... operands) {
    return new Operation(operator, List.of(operands));
  }

  default List<Expression> operands() {
    return List.of();
  }

  default boolean is(Operator wanted) {
    return this instanceof Operation operation && operation.operator() == wanted;
  }

  /** Returns this and everything inside it. */
  default Stream<Expression> parts() {
    List<Expression> parts = new ArrayList<>();
    addPartsTo(parts);
    return parts.stream();
  }

  private void addPartsTo(List<Expression> parts) {
    parts.add(this);
    for (Expression operand : operands()) {
      operand.addPartsTo(parts);
    }
  }

  default Stream<String> symbols() {
    return parts().flatMap(part -> part instanceof Name name ? Stream.of(name.symbol()) : null);
  }

  /** Puts {@code change} of each part in its place, outermost first, wherever that is not null. */
  default Expression rewrite(UnaryOperator<Expression> change) {
    Expression changed = change.apply(this);
    if (changed != null) {
      return changed;
    }
    return this instanceof Operation operation
        ? new Operation(
            operation.operator(), operands().stream().map(part -> part.rewrite(change)).toList())
        : this;
  }

  /** Returns it in the lessons' symbols. */
  default String text() {
    return Typesetter.TEXT.set(this);
  }
}
