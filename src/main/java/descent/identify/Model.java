package descent.identify;

import descent.course.Dialect;
import descent.identify.Log.Series;
import descent.rules.Expression;
import descent.rules.Operator;
import descent.rules.Rule;
import descent.rules.Run;
import descent.rules.Symbols;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * One dialect as an account of one log: what it has to guess, and the steps that it then predicts.
 */
final class Model {
  private static final int SHAKES = 8;

  /** However badly a rule rounds, it explains nothing that is further off than this share. */
  private static final double MOST_ROUNDING = 0.01;

  /** That of 0.9999. One nearer to 1 would round so badly as to excuse any misfit. */
  private static final double SLOWEST_DECAY = 9.3;

  private final Dialect dialect;
  private final Log log;

  private final List<Unknown> unknowns = new ArrayList<>();
  private final Run blank;
  private final double[] observed;

  /** With {@code resumed}, the state before the first row is unknown too. */
  Model(Dialect dialect, Log log, boolean resumed) {
    this.dialect = dialect;
    this.log = log;
    Rule rule = dialect.facts().rule();
    blank = new Run(rule, 1);
    if (!log.hasRates()) {
      unknowns.add(new Unknown("rate", Symbols.RATE, Unknown.POSITIVE, 1));
    }
    rule.settings().stream()
        .filter(s -> rule.parts().anyMatch(new Expression.Name(s.symbol())::equals))
        .forEach(
            s ->
                unknowns.add(
                    new Unknown(
                        s.name(), s.symbol(), s.range(), s.range().equals(Unknown.ANY) ? 1 : 0)));
    for (String symbol : resumed ? rule.state() : dialect.starts()) {
      unknowns.add(
          resumed
              ? earlierState(rule, symbol)
              : new Unknown("start of " + symbol, symbol, Unknown.POSITIVE, 0));
    }

    observed =
        log.series().stream()
            .flatMapToDouble(s -> IntStream.range(0, s.steps()).mapToDouble(s::change))
            .toArray();
  }

  private Unknown earlierState(Rule rule, String symbol) {
    Expression update =
        rule.lines().stream()
            .filter(line -> line.target().equals(symbol))
            .findFirst()
            .orElseThrow()
            .value();
    double[] gradients = log.series().get(0).gradient().values();
    double square = StatUtils.sumSq(gradients) / gradients.length + Double.MIN_NORMAL;
    if (update.symbols().allMatch(symbol::equals)) {
      return new Unknown(symbol, symbol, Unknown.POSITIVE, 200);
    }
    boolean positive =
        update.parts().anyMatch(part -> part.is(Operator.POWER) || part.is(Operator.MAX));
    return positive
        ? new Unknown(symbol, symbol, Unknown.POSITIVE, 3 * square)
        : new Unknown(symbol, symbol, Unknown.ANY, Math.sqrt(square));
  }

  Dialect dialect() {
    return dialect;
  }

  Log log() {
    return log;
  }

  List<Unknown> unknowns() {
    return unknowns;
  }

  /** Returns each step's change in θ, one parameter after another. NaN is one that is not known. */
  double[] observed() {
    return observed;
  }

  /** Returns the number of the step, from 0, at each place of {@link #observed}. */
  int[] stepNumbers() {
    return log.series().stream().flatMapToInt(s -> IntStream.range(0, s.steps())).toArray();
  }

  /** Each step starts from the logged θ, so that errors do not pile up. */
  double[] predict(double[] point) {
    return predict(point, null);
  }

  /** Returns the error that printing and storing θ may have put into each change. */
  double[] printingErrors() {
    return log.series().stream()
        .flatMapToDouble(
            s ->
                IntStream.range(0, s.steps())
                    .mapToDouble(
                        t ->
                            Math.hypot(s.theta().errors()[t], s.theta().errors()[t + 1]) * 0.6
                                + log.rounding()
                                    * Math.max(
                                        Math.abs(s.theta().values()[t]),
                                        Math.abs(s.theta().values()[t + 1]))
                                + Double.MIN_NORMAL))
        .toArray();
  }

  /** Returns the size of the changes around each, as one alone may be small by chance. */
  double[] sizes() {
    double[] sizes = new double[observed.length];
    Arrays.setAll(
        sizes,
        i ->
            i == 0 || Double.isNaN(observed[i - 1])
                ? Math.abs(observed[i])
                : Math.max(
                    Math.abs(observed[i]),
                    Math.min(Math.abs(observed[i - 1]), 30 * Math.abs(observed[i]))));
    return sizes;
  }

  /**
   * Returns how far a true run of this rule may be from each prediction, by rounding it at random.
   */
  double[] errors(double[] fitted) {
    double[] point = fitted.clone();
    Arrays.setAll(
        point,
        k -> unknowns.get(k).range().isBounded() ? Math.min(point[k], SLOWEST_DECAY) : point[k]);
    Random random = new Random(1);
    double[] exact = predict(point);
    double[] squares = new double[exact.length];
    for (int shake = 0; shake < SHAKES; shake++) {
      double[] shaken = predict(point, random);
      Arrays.setAll(squares, i -> squares[i] + Math.pow(shaken[i] - exact[i], 2));
    }
    double[] errors = printingErrors();
    double[] sizes = sizes();
    Arrays.setAll(
        errors,
        i ->
            errors[i]
                + 4 * log.rounding() * sizes[i]
                + Math.min(Math.sqrt(squares[i] / SHAKES), MOST_ROUNDING * sizes[i] + errors[i]));
    return errors;
  }

  private double[] predict(double[] point, Random random) {
    Run start = blank.copy(null);
    for (int k = 0; k < unknowns.size(); k++) {
      start.set(unknowns.get(k).symbol(), unknowns.get(k).valueAt(point[k]));
    }
    double fittedRate = start.get(Symbols.RATE, 0);
    double[] changes = new double[observed.length];
    int next = 0;
    for (Series series : log.series()) {
      Run run = start.copy(random == null ? null : rounding(random));
      for (int t = 0; t < series.steps(); t++) {
        double logged = series.theta().values()[t];
        double theta = Double.isNaN(logged) ? 0 : logged;
        double rate = log.hasRates() ? read(series.rate(), t, random) : fittedRate;
        changes[next++] = run.step(theta, read(series.gradient(), t, random), rate) - theta;
      }
    }
    return changes;
  }

  /** Disturbs each operand and result, as the log's precision might. */
  private Run.Arithmetic rounding(Random random) {
    // Counts and signs are exact in any precision.
    DoubleUnaryOperator noise =
        x -> x == Math.rint(x) ? x : x * (1 + log.rounding() * random.nextGaussian());
    return (operator, a, b, c) ->
        noise.applyAsDouble(operator.apply(noise.applyAsDouble(a), noise.applyAsDouble(b), c));
  }

  private static double read(Log.Column column, int step, Random random) {
    return column.values()[step]
        + (random == null ? 0 : column.errors()[step] * random.nextGaussian());
  }
}
