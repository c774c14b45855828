package descent.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A rule at work on some parameters, with its state. The lines become a flat list of operations on
 * numbered places, as a fit to a log takes millions of steps.
 */
public final class Run {
  private static final int THETA = 0;
  private static final int GRADIENT = 1;
  private static final int RATE = 2;

  /** Stands in for {@link Operator#apply}, to round as other code might. */
  public interface Arithmetic {
    double apply(Operator operator, double a, double b, double c);
  }

  /** With no operator, it copies. */
  private record Instruction(Operator operator, int a, int b, int c, int result) {}

  private final Map<String, Integer> places;
  private final Instruction[] instructions;
  private final Arithmetic arithmetic;

  /** By parameter, and then by place. */
  private final double[][] values;

  /** What the first step has yet to work out, by symbol. */
  private Map<String, Instruction[]> starts;

  public Run(Rule rule, int dimension, double... settings) {
    Layout layout = new Layout();
    Stream.of(Symbols.THETA, Symbols.GRADIENT, Symbols.RATE).forEach(layout::placeOf);
    rule.settings().forEach(setting -> layout.placeOf(setting.symbol()));
    starts = new LinkedHashMap<>();
    rule.starts().forEach(start -> starts.put(start.target(), layout.compile(List.of(start))));
    instructions = layout.compile(rule.lines());
    places = layout.places;
    arithmetic = null;
    values = new double[dimension][];
    Arrays.setAll(values, j -> layout.initial.stream().mapToDouble(Double::doubleValue).toArray());
    for (int k = 0; k < settings.length; k++) {
      set(rule.settings().get(k).symbol(), settings[k]);
    }
  }

  private Run(Run original, Arithmetic arithmetic) {
    this.arithmetic = arithmetic;
    places = original.places;
    instructions = original.instructions;
    starts = original.starts;
    values = original.values.clone();
    for (int j = 0; j < values.length; j++) {
      values[j] = values[j].clone();
    }
  }

  /** Returns a run that goes on from here by itself. With null, its arithmetic is Java's own. */
  public Run copy(Arithmetic with) {
    return new Run(this, with);
  }

  /** Gives a symbol one value for every parameter, if the rule has it. This overrides a start. */
  public void set(String symbol, double value) {
    Integer place = places.get(symbol);
    for (int j = 0; place != null && j < values.length; j++) {
      values[j][place] = value;
    }
    if (starts.containsKey(symbol)) {
      starts = new LinkedHashMap<>(starts);
      starts.remove(symbol);
    }
  }

  /** Returns what a symbol was at the end of the last step. */
  public double get(String symbol, int parameter) {
    return values[parameter][places.get(symbol)];
  }

  /** Moves {@code theta} in place. */
  public void step(double[] theta, UnaryOperator<double[]> gradient, double rate) {
    write(THETA, theta);
    write(GRADIENT, gradient.apply(theta));
    set(Symbols.RATE, rate);
    start();
    for (Instruction each : instructions) {
      if (each.operator == Operator.GRADIENT) {
        write(each.result, gradient.apply(read(each.a)));
      } else {
        for (double[] own : values) {
          execute(each, own);
        }
      }
    }
    System.arraycopy(read(THETA), 0, theta, 0, values.length);
  }

  /** Returns the next θ of a single parameter, under a rule that takes its gradient at θ. */
  public double step(double theta, double gradient, double rate) {
    double[] own = values[0];
    own[THETA] = theta;
    own[GRADIENT] = gradient;
    own[RATE] = rate;
    start();
    for (Instruction each : instructions) {
      execute(each, own);
    }
    return own[THETA];
  }

  private void start() {
    if (!starts.isEmpty()) {
      for (double[] own : values) {
        starts.values().stream().flatMap(Arrays::stream).forEach(each -> execute(each, own));
      }
      starts = Map.of();
    }
  }

  private void execute(Instruction each, double[] own) {
    if (each.operator == null) {
      own[each.result] = own[each.a];
    } else if (arithmetic == null) {
      own[each.result] = each.operator.apply(own[each.a], own[each.b], own[each.c]);
    } else {
      own[each.result] = arithmetic.apply(each.operator, own[each.a], own[each.b], own[each.c]);
    }
  }

  private double[] read(int place) {
    double[] numbers = new double[values.length];
    Arrays.setAll(numbers, j -> values[j][place]);
    return numbers;
  }

  private void write(int place, double[] numbers) {
    for (int j = 0; j < values.length; j++) {
      values[j][place] = numbers[j];
    }
  }

  /** Gives a place to each name, number and result. */
  private static final class Layout {
    final Map<String, Integer> places = new HashMap<>();
    final List<Double> initial = new ArrayList<>();

    int placeOf(String symbol) {
      return places.computeIfAbsent(symbol, any -> newPlace(0));
    }

    Instruction[] compile(List<Rule.Line> lines) {
      List<Instruction> list = new ArrayList<>();
      for (Rule.Line line : lines) {
        int value = compile(line.value(), list);
        list.add(new Instruction(null, value, value, value, placeOf(line.target())));
      }
      return list.toArray(Instruction[]::new);
    }

    private int compile(Expression expression, List<Instruction> list) {
      if (expression instanceof Expression.Constant constant) {
        return newPlace(constant.value());
      } else if (expression instanceof Expression.Name name) {
        return placeOf(name.symbol());
      }
      Operator operator = ((Expression.Operation) expression).operator();
      List<Expression> operands = expression.operands();
      int[] in = operands.stream().mapToInt(operand -> compile(operand, list)).toArray();
      int result = newPlace(0);
      // A product gives the same square as pow, and sooner.
      list.add(
          operator == Operator.POWER && operands.get(1).equals(new Expression.Constant(2))
              ? new Instruction(Operator.MULTIPLY, in[0], in[0], in[0], result)
              : new Instruction(
                  operator, in[0], in[Math.min(1, in.length - 1)], in[in.length - 1], result));
      return result;
    }

    private int newPlace(double value) {
      initial.add(value);
      return initial.size() - 1;
    }
  }
}
