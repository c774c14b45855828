package descent.checks.support;

import static descent.checks.support.Expect.expectThat;
import static descent.checks.support.Yours.yours;

import descent.checks.support.Kinds.Seed;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.rules.Range;
import descent.rules.Rule;
import descent.rules.Setting;
import descent.rules.Slip;
import descent.rules.Trial;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

/**
 * The checks of an optimizer. The expected steps come from its oracle, if it has one, and otherwise
 * from running the rule's own lines. Those are followed only as far as they do not depend on
 * rounding, so any right arrangement passes. Every setting is taken from its range.
 */
public abstract class RuleChecks extends Checks {
  private static final Map<List<?>, Rule> PARSED = new ConcurrentHashMap<>();
  private static final Map<Rule, List<Trial>> TELLING = new ConcurrentHashMap<>();
  private static final double[] RATES = {0.1, 0.3, 0.05, 0.2, 0, 0.15, 0.25, 0.01};

  /** One at a time, as a rule may be undefined on one of them and not on the others. */
  private static final double[][] EXTREMES = {
    {0, 0, 1, 0}, {1e-9, -3e-9, 2e-5, 1e-12}, {2, 0, 0, -1}, {3e4, -1e4, 0, 5e3}
  };

  private final Rule rule;

  protected RuleChecks(String rule, Setting... settings) {
    List<Setting> all = List.of(settings);
    this.rule = PARSED.computeIfAbsent(List.of(rule, all), any -> Rule.parse(rule, all));
  }

  protected abstract Optimizer create(int dimension, double... settings);

  /** Returns the id of the exercise whose {@code golden.json} has an oracle's runs of this rule. */
  protected Optional<String> oracle() {
    return Optional.empty();
  }

  /** An exercise's own class overrides this, to show the numbers. */
  @Test
  public void takes_the_three_steps_of_a_small_example() {
    follow(Trial.small(rule.oddSettings()));
  }

  @Test
  public void follows_the_rule_with_several_parameters_and_the_usual_settings() {
    follow(Trial.scripted(rule.usualSettings(), 0.5, 0.1, slopes(5, 3)));
  }

  @Test
  public void follows_the_rule_when_the_rate_changes() {
    double[] start = {1, -2};
    followOracleOr(
        "rates", () -> follow(new Trial(rule.oddSettings(), start, RATES, slopes(8, 2), null)));
  }

  @Test
  public void follows_the_rule_on_zero_tiny_and_huge_gradients() {
    followOracleOr(
        "tiny",
        () -> {
          for (double[] script : EXTREMES) {
            follow(Trial.scripted(rule.usualSettings(), 0, 0.1, Gradients.of(script).script()));
          }
        });
  }

  @Test
  public void follows_the_rule_when_the_gradient_depends_on_all_of_theta() {
    double[] start = {1, -1, 2};
    double[][] curvature = {{2, 1, 0}, {1, 3, -1}, {0, -1, 1}};
    followOracleOr(
        "coupled",
        () -> follow(new Trial(rule.oddSettings(), start, RATES, slopes(8, 3), curvature)));
  }

  @Test
  public void follows_the_rule_for_300_steps() {
    followOracleOr(
        "long",
        () -> {
          follow(Trial.scripted(rule.usualSettings(), 0.5, 0.01, slopes(300, 1)));
          follow(Trial.scripted(rule.oddSettings(), 0.5, 0.01, slopes(300, 1)));
        });
  }

  /**
   * For each setting, and each side of each max, min and conditional, there is a run that needs it.
   * An oracle adds a run in which no setting has its usual value.
   */
  @Test
  public void uses_every_part_of_the_rule() {
    tellingTrials().forEach(this::follow);
    oracle().ifPresent(any -> followSeveralWithOddSettings());
  }

  @Test
  public void follows_the_rule_at_the_ends_of_each_range() {
    for (int k = 0; k < rule.settings().size(); k++) {
      Range range = rule.settings().get(k).range();
      for (double end : new double[] {range.low(), range.high()}) {
        double[] settings = rule.oddSettings();
        settings[k] = range.contains(end) ? end : settings[k];
        follow(Trial.scripted(settings, 0.5, 0.1, slopes(5, 2)));
      }
    }
    follow(Trial.scripted(rule.oddSettings(), -3, 1, slopes(5, 2)));
  }

  @Property(tries = 40)
  public void follows_the_rule_whatever_the_settings(@ForAll @Seed long trial) {
    follow(Trial.draw(rule, random(trial)));
  }

  @Test
  public void two_optimizers_share_nothing() {
    for (Trial trial : tellingTrials()) {
      int dimension = trial.start().length;
      Optimizer first = create(dimension, trial.settings());
      Optimizer second = create(dimension, rule.oddSettings());
      Objective steep = new Quadratic(new double[dimension][dimension], new double[] {5, -40, 300});
      expectFollowed(
          trial,
          (theta, objective, rate) -> {
            second.step(new double[dimension], steep, 2 * rate);
            first.step(theta, objective, rate);
          });
    }
  }

  /**
   * Returns the optimizer with ε = 1 and every other setting at ½, where their ranges allow. Where
   * gradients are below 1, that ε keeps an adaptive rule's steps within a small factor of plain
   * descent's, which is what makes descent and convergence theorems. With a tiny ε they are false:
   * RMSProp circles the minimum for ever.
   */
  public Optimizer tamed(int dimension) {
    return create(dimension, rule.settings().stream().mapToDouble(RuleChecks::tame).toArray());
  }

  private static double tame(Setting setting) {
    double tame = setting.isGuard() ? 1 : 0.5;
    return setting.range().contains(tame) ? tame : setting.usual();
  }

  /** Follows one parameter, and expects each θ after the step on its gradient. */
  protected final void expectSteps(
      double[] settings, double start, double rate, double[] gradients, double[] thetas) {
    Trial trial = Trial.scripted(settings, start, rate, Gradients.of(gradients).script());
    expectFollowed(new GoldenRun(trial, Gradients.of(thetas).script()));
  }

  /** For rules without momentum, whose step is at most ηg when ε = 1. */
  protected final void expectEveryStepToDescend(Valley loss, double rate) {
    Optimizer optimizer = tamed(loss.dimension());
    double[] theta = new double[loss.dimension()];
    double[] first = loss.gradient(theta);
    double before = loss.value(theta);
    for (int step = 1; step <= 10; step++) {
      optimizer.step(theta, loss, rate);
      double after = loss.value(theta);
      yours("loss after step " + step, after).expectAtMost(yours("loss before it", before));
      before = after;
    }
    boolean flat = MathArrays.safeNorm(first) == 0;
    expectThat(flat || MathArrays.safeNorm(theta) > 0, "θ did not move at all.");
  }

  final Rule rule() {
    return rule;
  }

  final void followSeveralWithOddSettings() {
    followOracleOr(
        "several", () -> follow(Trial.scripted(rule.oddSettings(), 0.5, 0.1, slopes(5, 3))));
  }

  private void followOracleOr(String name, Runnable byTheRule) {
    oracle().ifPresentOrElse(id -> expectFollowed(new GoldenRun(Golden.of(id, name))), byTheRule);
  }

  /** Returns a run for each slip in the rule, in which that slip would show. */
  private List<Trial> tellingTrials() {
    return TELLING.computeIfAbsent(
        rule, any -> Slip.exposures(rule).values().stream().distinct().toList());
  }

  private void follow(Trial trial) {
    expectFollowed(trial, create(trial.start().length, trial.settings()));
  }

  final void expectFollowed(GoldenRun run) {
    run.expectFollowedBy(create(run.dimension(), run.settings()), rule.describe(run.settings()));
  }

  private void expectFollowed(Trial trial, Optimizer optimizer) {
    Trial steady = trial.steadyPart(rule);
    if (steady.steps() == 0) {
      // The rule is undefined here. A plain step stands in, so that no check passes for nothing.
      Trial plain = Trial.scripted(rule.usualSettings(), 1, 0.1, new double[][] {{2}});
      expectFollowed(new GoldenRun(plain, plain.path(rule)));
    } else {
      new GoldenRun(steady, steady.path(rule))
          .expectFollowedBy(optimizer, rule.describe(trial.settings()));
    }
  }

  /** Returns the same gradients in every run, with two decimals. */
  private static double[][] slopes(int steps, int dimension) {
    Random random = random(steps);
    double[][] slopes = new double[steps][dimension];
    for (double[] slope : slopes) {
      Arrays.setAll(slope, j -> Math.round(200 * random.nextGaussian()) / 100.0);
    }
    return slopes;
  }
}
