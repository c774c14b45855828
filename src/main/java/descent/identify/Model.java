package descent.identify;

import descent.identify.Log.Series;
import descent.rules.Run;
import descent.rules.Setting;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;

/** One candidate as an account of one log: the steps that it predicts, and how exactly. */
final class Model {
  private static final int SHAKES = 8;

  /** However badly a rule rounds, it explains nothing that is further off than this share. */
  private static final double MOST_ROUNDING = 0.01;

  /** That of 0.9999. One nearer to 1 would round so badly as to excuse any misfit. */
  private static final double SLOWEST_DECAY = 9.3;

  /** What a model may suppose to be missing from its log. */
  enum Doubt {
    NONE,
    /** The state before the first row is unknown. */
    EARLIER_STEPS,
    /** Each step has a rate of its own, which all the parameters share. */
    CHANGING_RATE
  }

  private final Candidate candidate;
  private final Log log;
  private final Doubt doubt;
  private final List<Unknown> unknowns;
  private final List<Cycle> cycles;
  private final String momentum;
  private final Changes steps;

  Model(Candidate candidate, Log log, Doubt doubt) {
    this.candidate = candidate;
    this.log = log;
    this.doubt = doubt;
    unknowns = Unknowns.of(candidate, log, doubt);
    momentum = candidate.momentum().map(Setting::symbol).orElse(null);
    cycles =
        candidate.cycles()
            ? log.series().stream().map(s -> Cycle.of(s.rate().values())).toList()
            : null;
    steps = Changes.of(log);
  }

  Model on(Log other) {
    return new Model(candidate, other, doubt);
  }

  Candidate candidate() {
    return candidate;
  }

  Log log() {
    return log;
  }

  List<Unknown> unknowns() {
    return unknowns;
  }

  Changes steps() {
    return steps;
  }

  /** Each step starts from the logged θ, so that errors do not pile up. */
  double[] predict(double[] point) {
    return predict(point, null);
  }

  /** Returns how far a true run may be from each prediction, by rounding the rule at random. */
  double[] errors(double[] fitted) {
    double[] point = fitted.clone();
    Arrays.setAll(
        point,
        k -> unknowns.get(k).range().isBounded() ? Math.min(point[k], SLOWEST_DECAY) : point[k]);
    SplittableRandom random = new SplittableRandom(1);
    double[] exact = predict(point);
    double[] squares = new double[exact.length];
    for (int shake = 0; shake < SHAKES; shake++) {
      double[] shaken = predict(point, random);
      Arrays.setAll(squares, i -> squares[i] + (shaken[i] - exact[i]) * (shaken[i] - exact[i]));
    }
    double[] errors = steps.errors().clone();
    Arrays.setAll(
        errors,
        i ->
            errors[i]
                + Math.min(
                    Math.sqrt(squares[i] / SHAKES),
                    MOST_ROUNDING * steps.sizes()[i] + steps.blurs()[i] + errors[i]));
    return errors;
  }

  private double[] predict(double[] point, SplittableRandom random) {
    Run start = candidate.start();
    double[] values = new double[point.length];
    for (int k = 0; k < point.length; k++) {
      values[k] = unknowns.get(k).valueAt(point[k]);
      start.set(unknowns.get(k).symbol(), values[k]);
    }
    Run.Arithmetic arithmetic = random == null ? null : rounding(random);
    double[] changes = new double[steps.observed().length];
    int next = 0;
    for (int k = 0; k < log.series().size(); k++) {
      follow(k, start.copy(arithmetic), values, random, changes, next);
      next += log.series().get(k).steps();
    }
    return doubt == Doubt.CHANGING_RATE ? steps.rescaled(changes) : changes;
  }

  /** A first θ or rate that the log lacks is the first of the values, or the one after the rate. */
  private void follow(
      int k, Run run, double[] values, SplittableRandom random, double[] changes, int from) {
    Series series = log.series().get(k);
    double[] thetas = series.theta().values();
    double first = cycles == null ? 0 : run.get(momentum, 0);
    double[] ofTheCycle =
        cycles == null
            ? null
            : Arrays.copyOfRange(values, values.length - Cycle.UNKNOWNS.size(), values.length);
    for (int t = 0; t < series.steps(); t++) {
      double theta =
          Double.isNaN(thetas[t]) ? thetas[1] + values[log.hasRates() ? 0 : 1] : thetas[t];
      double rate = series.rate() == null ? Double.NaN : read(series.rate(), t, random);
      if (cycles != null) {
        double blur = random == null ? 0 : series.rate().errors()[t] / rate * noise(random);
        run.set(momentum, cycles.get(k).momentum(t, first, ofTheCycle) + 0.1 * blur);
      } else if (series.momentum() != null && momentum != null) {
        run.set(momentum, read(series.momentum(), t, random));
      }
      changes[from + t] =
          run.step(theta, read(series.gradient(), t, random), Double.isNaN(rate) ? values[0] : rate)
              - theta;
    }
  }

  /** Disturbs each operand and result, as the log's precision might. */
  private Run.Arithmetic rounding(SplittableRandom random) {
    // Counts and signs are exact in any precision.
    DoubleUnaryOperator shake = x -> x == (int) x ? x : x * (1 + log.rounding() * noise(random));
    return (operator, a, b, c) ->
        shake.applyAsDouble(operator.apply(shake.applyAsDouble(a), shake.applyAsDouble(b), c));
  }

  private static double read(Log.Column column, int step, SplittableRandom random) {
    return column.values()[step] + (random == null ? 0 : column.errors()[step] * noise(random));
  }

  /** Its mean is 0, and its variance 1. */
  private static double noise(SplittableRandom random) {
    return (random.nextDouble() - 0.5) * Math.sqrt(12);
  }
}
