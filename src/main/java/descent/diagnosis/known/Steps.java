package descent.diagnosis.known;

import descent.core.Optimizer;
import descent.diagnosis.TrialObjective;
import descent.rules.Operator;
import descent.rules.Rule;
import descent.rules.Run;
import descent.rules.Trial;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * What an optimizer did in one trial. They follow from its rule, so code and rules can be compared.
 *
 * @param values each step's change in each of two parameters
 * @param threw the exception's class, or empty
 */
public record Steps(double[] values, String threw) {
  /** Ends the name of a trial that repeats another on fresh inputs. */
  static final String FRESH = ", again";

  private static final double[] START = {0.9, -0.6};
  private static final double[][] ORDINARY = {{2, -0.7}, {1.3, 3.1}, {-1.7, 0.4}, {0.6, -2.3}};
  private static final double[][] TINY = {{0, 1e-7}, {0, -3e-9}, {1.5, 2e-5}};
  private static final double[][] PAUSING = {{2, -0.7}, {0, 3.1}, {0, 0}, {0.6, -2.3}};
  private static final double[] STEADY = {0.3, 0.3, 0.3, 0.3};

  static Map<String, Steps> of(Rule rule) {
    return of(
        rule,
        settings -> {
          Run run = new Run(rule, 2, settings);
          return (theta, objective, rate) -> run.step(theta, objective::gradient, rate);
        });
  }

  /** {@code create} makes the optimizer for two parameters, given its settings. */
  static Map<String, Steps> of(Rule rule, Function<double[], Optimizer> create) {
    double[] odd = rule.oddSettings();
    double[] unguarded = odd.clone();
    Arrays.setAll(unguarded, k -> rule.settings().get(k).isGuard() ? 1e-9 : odd[k]);
    Trial ordinary = new Trial(odd, START, STEADY, ORDINARY, null);
    Map<String, Trial> trials = new LinkedHashMap<>();
    trials.put("ordinary gradients", ordinary);
    trials.put(
        "a changing rate",
        new Trial(odd, START, new double[] {0.3, 0.1, 0.5, 0.2}, ORDINARY, null));
    trials.put(
        "zero and tiny gradients",
        new Trial(unguarded, START, Arrays.copyOf(STEADY, 3), TINY, null));
    trials.put(
        "coupled parameters",
        new Trial(odd, START, STEADY, ORDINARY, new double[][] {{2, 1}, {1, 3}}));
    trials.put("ordinary gradients" + FRESH, longer(rule));
    if (rule.parts().anyMatch(p -> p.is(Operator.IF) || p.is(Operator.MAX) || p.is(Operator.MIN))) {
      trials.put("a long run", fading(rule));
    }
    if (rule.parts().anyMatch(p -> p.is(Operator.EQUAL) || p.is(Operator.UNEQUAL))) {
      trials.put("gradients that pause", new Trial(odd, START, STEADY, PAUSING, null));
    }
    Map<String, Steps> all = new LinkedHashMap<>();
    trials.forEach(
        (name, trial) -> all.put(name, take(trial, () -> create.apply(trial.settings()))));
    all.put("two optimizers at once", take(ordinary, () -> interrupted(create, odd)));
    return all;
  }

  /** Has other settings, more steps, and gradients of other sizes. */
  private static Trial longer(Rule rule) {
    Random random = new Random(1);
    double[] settings = new double[rule.settings().size()];
    Arrays.setAll(
        settings,
        k -> rule.settings().get(k).odd(k + 3) * (rule.settings().get(k).isGuard() ? 0.3 : 1));
    double[][] slopes = new double[8][];
    Arrays.setAll(
        slopes, t -> new double[] {30 * random.nextGaussian(), 0.1 * random.nextGaussian()});
    return new Trial(settings, START, random.doubles(8, 0.01, 0.2).toArray(), slopes, null);
  }

  /** A rule that chooses may need many steps to take its other side. */
  private static Trial fading(Rule rule) {
    double[] settings =
        rule.settings().stream()
            .mapToDouble(s -> s.isGuard() ? s.odd(0) : 0.95 * s.usual())
            .toArray();
    double[][] slopes = new double[16][];
    Arrays.setAll(slopes, t -> new double[] {3 * Math.pow(-0.6, t), Math.sin(t + 1)});
    double[] rates = new double[slopes.length];
    Arrays.fill(rates, STEADY[0]);
    return new Trial(settings, START, rates, slopes, null);
  }

  private static Optimizer interrupted(Function<double[], Optimizer> create, double[] settings) {
    Optimizer first = create.apply(settings);
    Optimizer second = create.apply(settings);
    Trial other = Trial.scripted(settings, 0, 0, new double[][] {{5, -4}});
    return (theta, objective, rate) -> {
      second.step(new double[2], new TrialObjective(other, 0), rate);
      first.step(theta, objective, rate);
    };
  }

  private static Steps take(Trial trial, Supplier<Optimizer> optimizer) {
    try {
      double[][] path = TrialObjective.path(trial, optimizer.get());
      double[] changes = new double[2 * path.length];
      Arrays.setAll(changes, i -> path[i / 2][i % 2] - (i < 2 ? START : path[i / 2 - 1])[i % 2]);
      return new Steps(changes, "");
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      return new Steps(new double[0], e.getClass().getName());
    }
  }

  public boolean matches(Steps other) {
    return threw.equals(other.threw)
        && values.length == other.values.length
        && IntStream.range(0, values.length).allMatch(i -> matchesAt(i, other));
  }

  boolean matchesAt(int index, Steps other) {
    double mine = values[index];
    double theirs = other.values[index];
    return (Double.isFinite(mine) && Double.isFinite(theirs))
        ? Math.abs(mine - theirs) <= 1e-9 * Math.abs(theirs) + 1e-14
        : Double.compare(mine, theirs) == 0;
  }
}
