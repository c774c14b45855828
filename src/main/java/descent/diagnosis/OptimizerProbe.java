package descent.diagnosis;

import descent.core.Optimizer;
import descent.rules.Operator;
import descent.rules.Rule;
import descent.rules.Trial;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Function;

/**
 * The readings of any optimizer. {@code create} makes it for two parameters, given its settings.
 */
record OptimizerProbe(Rule rule, Function<double[], Optimizer> create) implements Probe {
  private static final double[] START = {0.9, -0.6};
  private static final double[][] ORDINARY = {{2, -0.7}, {1.3, 3.1}, {-1.7, 0.4}, {0.6, -2.3}};
  private static final double[][] TINY = {{0, 1e-7}, {0, -3e-9}, {1.5, 2e-5}};
  private static final double[] STEADY = {0.3, 0.3, 0.3, 0.3};

  @Override
  public Readings read(boolean fresh) {
    double[] odd = rule.oddSettings();
    if (fresh) {
      return longer();
    }
    double[] unguarded = odd.clone();
    Arrays.setAll(unguarded, k -> rule.settings().get(k).isGuard() ? 1e-9 : odd[k]);
    Trial ordinary = new Trial(odd, START, STEADY, ORDINARY, null);
    Trial changing = new Trial(odd, START, new double[] {0.3, 0.1, 0.5, 0.2}, ORDINARY, null);
    Trial tiny = new Trial(unguarded, START, Arrays.copyOf(STEADY, TINY.length), TINY, null);
    Trial coupled = new Trial(odd, START, STEADY, ORDINARY, new double[][] {{2, 1}, {1, 3}});
    return new Readings()
        .steps("ordinary gradients", 2, () -> changes(ordinary))
        .steps("a changing rate", 2, () -> changes(changing))
        .steps("zero and tiny gradients", 2, () -> changes(tiny))
        .steps("coupled parameters", 2, () -> changes(coupled))
        .steps("two optimizers at once", 2, () -> changes(ordinary, interrupted(odd)));
  }

  /** Has other settings, more steps, and gradients of other sizes. */
  private Readings longer() {
    Random random = new Random(1);
    double[] settings = new double[rule.settings().size()];
    Arrays.setAll(
        settings,
        k -> rule.settings().get(k).odd(k + 3) * (rule.settings().get(k).isGuard() ? 0.3 : 1));
    double[][] slopes = new double[8][];
    Arrays.setAll(
        slopes, t -> new double[] {30 * random.nextGaussian(), 0.1 * random.nextGaussian()});
    Trial trial = new Trial(settings, START, random.doubles(8, 0.01, 0.2).toArray(), slopes, null);
    Readings readings = new Readings().steps("ordinary gradients", 2, () -> changes(trial));
    return rule.parts()
            .anyMatch(
                part -> part.is(Operator.IF) || part.is(Operator.MAX) || part.is(Operator.MIN))
        ? readings.steps("a long run", 2, () -> changes(fading()))
        : readings;
  }

  /** A rule that chooses may need many steps to take its other side. */
  private Trial fading() {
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

  private Optimizer interrupted(double[] settings) {
    Optimizer first = create.apply(settings);
    Optimizer second = create.apply(settings);
    Trial other = Trial.scripted(settings, 0, 0, new double[][] {{5, -4}});
    return (theta, objective, rate) -> {
      second.step(new double[2], new TrialObjective(other, 0), rate);
      first.step(theta, objective, rate);
    };
  }

  private double[] changes(Trial trial) {
    return changes(trial, create.apply(trial.settings()));
  }

  private static double[] changes(Trial trial, Optimizer optimizer) {
    double[][] path = TrialObjective.path(trial, optimizer);
    double[] changes = new double[2 * path.length];
    Arrays.setAll(changes, i -> path[i / 2][i % 2] - (i < 2 ? START : path[i / 2 - 1])[i % 2]);
    return changes;
  }
}
