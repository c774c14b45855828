package descent.identify;

import descent.rules.Expression;
import descent.rules.Operator;
import descent.rules.Rule;
import descent.rules.Symbols;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** A rule as a flat list of operations on registers. A fit runs it many thousands of times. */
final class Program {
  /** With no operator, it copies. */
  private record Instruction(Operator operator, int a, int b, int c, int result) {}

  private final Map<Expression, Integer> places = new HashMap<>();
  private final List<Double> initial = new ArrayList<>();
  private final Instruction[] instructions;

  Program(Rule rule) {
    List<Instruction> list = new ArrayList<>();
    Stream.of(Symbols.THETA, Symbols.GRADIENT, Symbols.RATE).forEach(this::placeOf);
    for (Rule.Line line : rule.lines()) {
      int value = compile(line.value(), list);
      list.add(new Instruction(null, value, value, value, placeOf(line.target())));
    }
    instructions = list.toArray(Instruction[]::new);
  }

  int placeOf(String symbol) {
    return placeOf(new Expression.Name(symbol), 0);
  }

  double[] registers() {
    return initial.stream().mapToDouble(Double::doubleValue).toArray();
  }

  /**
   * Takes one step, and returns the change in θ. {@code noise} is null, or disturbs each result.
   */
  double step(double[] r, double theta, double gradient, double rate, DoubleUnaryOperator noise) {
    r[0] = theta;
    r[1] = gradient;
    r[2] = rate;
    for (Instruction each : instructions) {
      double a = r[each.a];
      if (each.operator == null) {
        r[each.result] = a;
      } else if (noise == null) {
        r[each.result] = each.operator.apply(a, r[each.b], r[each.c]);
      } else {
        r[each.result] =
            noise.applyAsDouble(
                each.operator.apply(
                    noise.applyAsDouble(a), noise.applyAsDouble(r[each.b]), r[each.c]));
      }
    }
    return r[0] - theta;
  }

  private int compile(Expression expression, List<Instruction> list) {
    if (!(expression instanceof Expression.Operation operation)) {
      return placeOf(
          expression, expression instanceof Expression.Constant constant ? constant.value() : 0);
    }
    int[] in = operation.operands().stream().mapToInt(operand -> compile(operand, list)).toArray();
    initial.add(0.0);
    int result = initial.size() - 1;
    boolean square =
        operation.is(Operator.POWER)
            && operation.operands().get(1).equals(new Expression.Constant(2));
    list.add(
        square
            ? new Instruction(Operator.MULTIPLY, in[0], in[0], in[0], result)
            : new Instruction(
                operation.operator(),
                in[0],
                in[Math.min(1, in.length - 1)],
                in[in.length - 1],
                result));
    return result;
  }

  private int placeOf(Expression leaf, double value) {
    return places.computeIfAbsent(
        leaf,
        key -> {
          initial.add(value);
          return initial.size() - 1;
        });
  }
}
