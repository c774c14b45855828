package descent.diagnosis.marking;

import descent.diagnosis.tracing.Value;
import descent.rules.Expression;
import descent.rules.Operator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The numbers that right code may compute on its way to a line.
 *
 * @param whole the value of each piece of the rule, as it is written
 * @param partial products of some of the factors of a term, once the line is multiplied out
 */
record Pieces(double[] whole, double[] partial) {
  private static final int MOST_FACTORS = 7;

  static DoubleStream of(Expression formula, Scope scope) {
    return formula.parts().filter(part -> !part.operands().isEmpty()).mapToDouble(scope::evaluate);
  }

  /** Takes the pieces of the other lines too. */
  static Pieces of(Expression formula, Scope scope, double[] others) {
    DoubleStream.Builder partial = DoubleStream.builder();
    for (List<Double> factors : terms(formula, scope)) {
      for (int chosen = 1; chosen < 1 << Math.min(MOST_FACTORS, factors.size()); chosen++) {
        double product = 1;
        for (int i = 0; i < factors.size(); i++) {
          product *= (chosen >> i & 1) == 1 ? factors.get(i) : 1;
        }
        partial.add(product);
      }
    }
    return new Pieces(
        DoubleStream.concat(of(formula, scope), Arrays.stream(others)).toArray(),
        partial.build().toArray());
  }

  boolean isWhole(Value value) {
    return has(whole, value);
  }

  boolean isPartial(Value value) {
    return has(partial, value);
  }

  private static boolean has(double[] numbers, Value value) {
    double size = Math.abs(value.number());
    // A sign, or the operand that a max hands on, could be almost anything.
    boolean telling = !Scope.same(size, 1) && !value.isHollow() && !value.isBorrowed();
    return telling && Arrays.stream(numbers).anyMatch(number -> Scope.same(Math.abs(number), size));
  }

  /** Multiplies a formula out, with no regard to signs. */
  private static List<List<Double>> terms(Expression formula, Scope scope) {
    List<List<Double>> terms = new ArrayList<>();
    List<Expression> operands = formula.operands();
    if (formula.is(Operator.ADD) || formula.is(Operator.SUBTRACT) || formula.is(Operator.NEGATE)) {
      operands.forEach(operand -> terms.addAll(terms(operand, scope)));
    } else if (formula.is(Operator.MULTIPLY) || formula.is(Operator.DIVIDE)) {
      List<List<Double>> right =
          formula.is(Operator.DIVIDE)
              ? List.of(List.of(1 / scope.evaluate(operands.get(1))))
              : terms(operands.get(1), scope);
      for (List<Double> left : terms(operands.get(0), scope)) {
        right.forEach(
            factors -> terms.add(Stream.concat(left.stream(), factors.stream()).toList()));
      }
    } else {
      terms.add(List.of(scope.evaluate(formula)));
    }
    return terms;
  }
}
