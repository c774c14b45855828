package descent.diagnosis.mend;

import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Row;
import descent.core.Schedule;
import descent.core.Stopping;
import descent.core.Vectors;
import descent.judging.Fuel;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The arguments of one trial's calls. A parameter's type says what to make, and its name in the
 * solution says which values the lesson allows.
 */
final class Arguments {
  private final Awkward draw;
  private final String exercise;
  private final int rows;
  private final int columns;
  private final boolean steady;
  private final List<Object> nodes = new ArrayList<>();
  private int length;
  private int classes;
  private int warmup;
  private int step;
  private double largest;
  private double rate;
  private double[] theta;
  private Objective objective;

  Arguments(Awkward draw, String exercise, boolean small) {
    this.draw = draw;
    this.exercise = exercise;
    rows = draw.among(1, 2, 2, 3, 4, 7, 16, small ? 5 : 130);
    columns = draw.among(1, 2, 2, 3, 5, small ? 1 : draw.among(9, 9, 40));
    length = columns;
    steady = draw.oneIn(2);
    classes = exercise.equals("logistic") ? 2 : 0;
  }

  /** Takes the solution's constructor or method, and the same one of the answer that is run. */
  Object[] of(Executable named, Executable called) throws ReflectiveOperationException {
    Parameter[] parameters = named.getParameters();
    Object[] arguments = new Object[parameters.length];
    for (int k = 0; k < arguments.length; k++) {
      arguments[k] = make(called.getParameterTypes()[k], parameters[k].getName());
    }
    return arguments;
  }

  /** Offers what a call returned to later calls, if it is of a class that the exercise declares. */
  void keep(Object result) {
    if (result != null && result.getClass().getSimpleName().equals("Node")) {
      nodes.add(result);
    }
  }

  private Object make(Class<?> type, String name) throws ReflectiveOperationException {
    return switch (type.getSimpleName()) {
      case "int" -> count(name);
      case "double" -> number(name);
      case "double[]" -> vector(name);
      case "double[][]" -> matrix(name);
      case "Dataset" -> data();
      case "Objective" -> objective();
      case "ToDoubleFunction" -> (ToDoubleFunction<double[]>) objective()::value;
      case "Random" -> new Random(draw.below(1000));
      case "Stopping" ->
          new Stopping(
              1 + count("steps"), draw.anyOf(0, 1e-9, 1, size()), draw.anyOf(4, 1e9, 1e300));
      case "List" -> Stream.generate(this::batch).limit(draw.among(0, 1, 2, 5, 40)).toList();
      case "Iterator" -> Stream.generate(this::row).limit(count("steps")).toList().iterator();
      case "Node" -> node(type);
      case "Node[]" -> nodes.toArray((Object[]) Array.newInstance(type.componentType(), 0));
      default -> standIn(type.getSimpleName());
    };
  }

  private int count(String name) {
    return switch (name) {
      case "dimension", "columns" -> columns;
      case "rows" -> {
        int some = exercise.matches("muon|adafactor|shampoo") ? Math.min(rows, 9) : rows;
        length = some * columns;
        yield some;
      }
      case "batchSize" -> draw.among(1, rows, 1 + draw.below(rows));
      case "classes" -> {
        classes = draw.among(1, 2, 3, 12);
        length = classes * columns;
        yield classes;
      }
      case "units" -> {
        length = draw.among(1, 2, 3, 12) * (columns + 1);
        yield length / (columns + 1);
      }
      case "step" -> ++step;
      case "t" -> draw.among(1, 2, 3, 10, 11, 500, 100_000);
      case "warmup" -> warmup = draw.among(0, 1, 2, 10, 400, 70_000);
      case "total" -> warmup + draw.among(1, 2, 9, 700, 1_000_000);
      case "memory", "iterations" -> draw.among(1, 2, 3, 7, 30);
      case "steps", "sweeps" -> draw.among(0, 1, 1, 2, 3, 8, 30, rows * columns < 20 ? 1100 : 5);
      default -> throw new AssertionError("No range is known for the int " + name);
    };
  }

  private double number(String name) {
    return switch (name) {
      case "gamma", "mu", "beta1", "beta2", "cooling" -> draw.anyOf(0, 0.01, 0.5, 0.9, 0.99, 0.999);
      case "decay", "lambd" -> draw.anyOf(0, 1e-4, 0.3, 0.8, 1, 2);
      case "t0" -> draw.anyOf(0, 1, 2.5, 1e6);
      case "etaminus" -> draw.anyOf(0.01, 0.5, 0.9);
      case "etaplus" -> draw.anyOf(1.01, 1.2, 3);
      case "minStep", "maxStep" -> draw.anyOf(1e-6, 0.01, 1, 50);
      case "epsilon", "epsilon1", "epsilon2" -> draw.anyOf(1e-30, 1e-12, 1e-8, 1e-3, 1, 50);
      case "weightDecay", "momentumDecay" -> draw.anyOf(0, 1e-6, 0.004, 0.5, 3);
      case "rho" -> draw.anyOf(0, 1e-6, 0.3, 0.5, 1);
      case "c" -> draw.anyOf(1e-4, 0.1, 0.5, 0.9);
      case "learningRate", "rate" -> {
        rate = steady && rate > 0 ? rate : draw.anyOf(1e-9, 1e-3, 0.1, 0.5, 1, 7);
        yield !steady && draw.oneIn(15) ? 0 : rate;
      }
      case "alpha", "damping", "threshold" -> draw.anyOf(0, 0.01, 1) * size() * draw.positive();
      case "largest" -> largest = size() * draw.positive();
      case "smallest" -> largest / draw.anyOf(1, 1.001, 2, 100, 1e8);
      case "z", "loss" -> draw.scale() * draw.plain();
      case "delta", "limit", "h", "firstRate", "firstTemperature" -> size() * draw.positive();
      default -> throw new AssertionError("No range is known for the double " + name);
    };
  }

  private double[] vector(String name) {
    return switch (name) {
      case "theta" -> {
        // An optimizer's steps follow on from each other.
        theta = theta == null || objective == null ? draw.vector(length, size()) : theta;
        double most = classes > 0 ? 2000.0 / 16 / columns : Double.POSITIVE_INFINITY;
        Arrays.setAll(theta, j -> Math.max(-most, Math.min(most, theta[j])));
        yield theta;
      }
      case "values" -> draw.vector(rows, size());
      case "weights" ->
          DoubleStream.generate(() -> draw.scale() * draw.positive()).limit(rows).toArray();
      case "alphas" ->
          DoubleStream.iterate(size(), alpha -> alpha / 4).limit(draw.among(1, 2, 6)).toArray();
      case "direction" -> Arrays.stream(objective.gradient(theta)).map(g -> -g).toArray();
      default -> draw.vector(length, size());
    };
  }

  private double[][] matrix(String name) {
    return name.matches("hessian|symmetric")
        ? draw.bowl(length, size())
        : draw.matrix(Math.min(rows, 9), columns, size());
  }

  /** A classifier's lesson bounds its logits, so its numbers are never huge. */
  private double size() {
    double size = draw.anyOf(1, draw.scale(), draw.scale());
    return classes > 0 ? Math.min(size, 16) : size;
  }

  private Dataset data() {
    boolean intercept = exercise.matches("standardize|lasso|elastic-net|fista") || draw.oneIn(2);
    Dataset data = draw.data(rows, columns, size(), intercept);
    if (classes > 0) {
      Arrays.setAll(data.y(), i -> draw.below(classes));
      for (double[] row : data.x()) {
        Arrays.setAll(row, j -> Math.max(-16, Math.min(16, row[j])));
      }
    }
    return data;
  }

  private Row row() {
    return new Row(draw.vector(columns, Math.min(1, draw.scale())), draw.scale() * draw.plain());
  }

  private int[] batch() {
    return IntStream.generate(() -> draw.below(rows)).limit(1 + draw.below(4)).toArray();
  }

  private Object node(Class<?> type) throws ReflectiveOperationException {
    if (nodes.isEmpty() || draw.oneIn(4)) {
      nodes.add(type.getConstructor(double.class).newInstance(size() * draw.plain()));
    }
    return nodes.get(nodes.size() - 1 - draw.below(Math.min(4, nodes.size())));
  }

  /**
   * Returns a bowl or a slope. Unless the trial is steady, each call has another, as batches do.
   */
  private Objective objective() {
    if (objective == null || !steady) {
      double[] slope = draw.vector(length, draw.scale());
      double curve = draw.anyOf(0, 0.25, 1, Math.min(1, draw.scale()));
      double level = draw.anyOf(0, 0, -8, 8) * draw.scale();
      objective = new Bowl(slope, curve, level);
    }
    return objective;
  }

  private Object standIn(String type) {
    double small = draw.anyOf(1e-9, 0.01, 0.125);
    return switch (type) {
      case "Loss" -> new Squares();
      case "Schedule" -> (Schedule) (t, loss) -> small / Math.sqrt(t) / (1 + Math.abs(loss));
      case "Batching" -> (Batching) random -> random.ints(2, 0, rows).toArray();
      case "Optimizer" ->
          (Optimizer)
              (point, on, eta) -> {
                double[] g = on.gradient(point);
                Arrays.setAll(point, j -> point[j] - eta * g[j]);
              };
      case "Consumer" -> {
        Random random = new Random(draw.below(1000));
        yield (Consumer<double[]>) point -> point[0] += small * random.nextGaussian();
      }
      case "UnaryOperator" -> {
        double[][] a = draw.bowl(length, size());
        yield (UnaryOperator<double[]>)
            v -> Arrays.stream(a).mapToDouble(row -> Vectors.dot(row, v)).toArray();
      }
      case "Function" -> {
        double[][] a = draw.bowl(length, size());
        Function<double[], double[][]> hessianAt =
            at ->
                Arrays.stream(a)
                    .map(row -> Arrays.stream(row).map(h -> h * (2 + Math.tanh(at[0]))).toArray())
                    .toArray(double[][]::new);
        yield hessianAt;
      }
      default -> throw new AssertionError("Nothing stands in for a " + type);
    };
  }

  private record Bowl(double[] slope, double curve, double level) implements Objective {
    @Override
    public double value(double[] at) {
      Fuel.burn(at.length);
      return level + Vectors.dot(slope, at) + curve * Vectors.dot(at, at) / 2;
    }

    @Override
    public double[] gradient(double[] at) {
      double[] gradient = new double[at.length];
      Arrays.setAll(gradient, j -> slope[j] + curve * at[j]);
      return gradient;
    }
  }

  private static final class Squares implements Loss {
    @Override
    public double value(double[] at, Dataset data) {
      double[] r = Vectors.residuals(at, data);
      return Vectors.dot(r, r) / r.length;
    }

    @Override
    public double[] gradient(double[] at, Dataset data) {
      double[] r = Vectors.residuals(at, data);
      double[] gradient = new double[at.length];
      Arrays.setAll(gradient, j -> 2 * Vectors.dot(data.column(j), r) / r.length);
      return gradient;
    }
  }
}
