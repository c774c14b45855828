package descent.course.rules;

import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** The right-hand side of a rule's line, for a single parameter. */
public sealed interface Expression {
  /** {@code gradient} gives ∇J at any point. */
  double evaluate(Map<String, Double> values, DoubleUnaryOperator gradient);

  String latex();

  /** Returns LaTeX for a place that needs no brackets, such as under a root. */
  default String bareLatex() {
    return latex();
  }

  /** A number as written. */
  record Constant(String digits) implements Expression {
    @Override
    public double evaluate(Map<String, Double> values, DoubleUnaryOperator gradient) {
      return Double.parseDouble(digits);
    }

    @Override
    public String latex() {
      return digits;
    }
  }

  /** A letter, perhaps with a hat or a subscript. State that has not been set yet is 0. */
  record Symbol(String name) implements Expression {
    private static final Map<String, String> GREEK =
        Map.of(
            "θ",
            "\\theta",
            "η",
            "\\eta",
            "γ",
            "\\gamma",
            "μ",
            "\\mu",
            "β",
            "\\beta",
            "ε",
            "\\varepsilon");

    @Override
    public double evaluate(Map<String, Double> values, DoubleUnaryOperator gradient) {
      return values.getOrDefault(name, 0.0);
    }

    @Override
    public String latex() {
      String letter = GREEK.getOrDefault(name.substring(0, 1), name.substring(0, 1));
      return switch (name.substring(1)) {
        case "\u0302" -> "\\hat{" + letter + "}";
        case "₁" -> letter + "_1";
        case "₂" -> letter + "_2";
        default -> letter;
      };
    }
  }

  /** One of {@code + − / ^}, or a space for a product. */
  record Operation(Expression left, char operator, Expression right) implements Expression {
    @Override
    public double evaluate(Map<String, Double> values, DoubleUnaryOperator gradient) {
      double a = left.evaluate(values, gradient);
      double b = right.evaluate(values, gradient);
      return switch (operator) {
        case '+' -> a + b;
        case '−' -> a - b;
        case '/' -> a / b;
        case '^' -> Math.pow(a, b);
        default -> a * b;
      };
    }

    @Override
    public String latex() {
      return switch (operator) {
        case '+' -> left.latex() + " + " + right.latex();
        case '−' -> left.latex() + " - " + right.latex();
        case '/' -> "\\frac{" + left.bareLatex() + "}{" + right.bareLatex() + "}";
        case '^' -> left.latex() + "^" + right.latex();
        default -> left.latex() + " " + right.latex();
      };
    }
  }

  /** One of {@code √}, {@code ∇} for the gradient at a point, or {@code (} for plain brackets. */
  record Applied(char function, Expression argument) implements Expression {
    @Override
    public double evaluate(Map<String, Double> values, DoubleUnaryOperator gradient) {
      double x = argument.evaluate(values, gradient);
      return switch (function) {
        case '√' -> Math.sqrt(x);
        case '∇' -> gradient.applyAsDouble(x);
        default -> x;
      };
    }

    @Override
    public String latex() {
      return switch (function) {
        case '√' -> "\\sqrt{" + argument.bareLatex() + "}";
        case '∇' -> "\\nabla J" + argument.latex();
        default -> "(" + argument.latex() + ")";
      };
    }

    @Override
    public String bareLatex() {
      return function == '(' ? argument.latex() : latex();
    }
  }
}
