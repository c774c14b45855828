package descent.rules;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/** A rule at work on some parameters, with its state. */
public final class Run {
  private final Rule rule;
  private final int dimension;
  private final DoubleUnaryOperator rounding;
  private final Map<String, double[]> values = new HashMap<>();

  public Run(Rule rule, int dimension, double... settings) {
    this(rule, dimension, settings, DoubleUnaryOperator.identity());
  }

  /** Passes the result of each operation through {@code rounding}. */
  Run(Rule rule, int dimension, double[] settings, DoubleUnaryOperator rounding) {
    this.rule = rule;
    this.dimension = dimension;
    this.rounding = rounding;
    rule.state().forEach(symbol -> set(symbol, 0));
    for (int k = 0; k < settings.length; k++) {
      set(rule.settings().get(k).symbol(), settings[k]);
    }
  }

  /** Gives a symbol one value for every parameter. */
  public void set(String symbol, double value) {
    values.put(symbol, filled(value));
  }

  /** Returns what a symbol was at the end of the last step. */
  public double get(String symbol, int parameter) {
    return values.get(symbol)[parameter];
  }

  /** Moves {@code theta} in place. */
  public void step(double[] theta, UnaryOperator<double[]> gradient, double rate) {
    values.put(Symbols.THETA, theta.clone());
    values.put(Symbols.GRADIENT, gradient.apply(theta));
    set(Symbols.RATE, rate);
    for (Rule.Line line : rule.lines()) {
      values.put(line.target(), evaluate(line.value(), gradient));
    }
    System.arraycopy(values.get(Symbols.THETA), 0, theta, 0, dimension);
  }

  private double[] evaluate(Expression expression, UnaryOperator<double[]> gradient) {
    if (expression instanceof Expression.Constant constant) {
      return filled(constant.value());
    } else if (expression instanceof Expression.Name name) {
      return values.get(name.symbol());
    }
    Operator operator = ((Expression.Operation) expression).operator();
    List<Expression> operands = expression.operands();
    double[] a = evaluate(operands.get(0), gradient);
    if (operator == Operator.GRADIENT) {
      return gradient.apply(a);
    }
    double[] b = operands.size() > 1 ? evaluate(operands.get(1), gradient) : a;
    double[] c = operands.size() > 2 ? evaluate(operands.get(2), gradient) : a;
    double[] result = new double[dimension];
    for (int j = 0; j < dimension; j++) {
      double exact = operator.apply(a[j], b[j], c[j]);
      result[j] = operator.chooses() ? exact : rounding.applyAsDouble(exact);
    }
    return result;
  }

  private double[] filled(double value) {
    double[] filled = new double[dimension];
    Arrays.fill(filled, value);
    return filled;
  }
}
