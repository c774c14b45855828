package descent.checks.support;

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
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/**
 * The checks that follow from a rule alone. The expected steps come from running the rule's own
 * lines, and only as far as they do not depend on rounding, so any right arrangement passes.
 */
public abstract class RuleChecks extends Checks {
  private static final Map<Rule, List<Trial>> TELLING = new ConcurrentHashMap<>();
  private static final double[] RATES = {0.1, 0.3, 0.05, 0.2, 0, 0.15, 0.25, 0.01};

  private final Rule rule;

  protected RuleChecks(String rule, Setting... settings) {
    this.rule = Rule.parse(rule, List.of(settings));
  }

  protected abstract Optimizer create(int dimension, double... settings);

  @Test
  public void takes_the_three_steps_of_a_small_example() {
    follow(Trial.scripted(rule.oddSettings(), 1, 0.1, new double[][] {{2}, {4}, {-1}}));
  }

  @Test
  public void follows_the_rule_with_several_parameters_and_the_usual_settings() {
    follow(Trial.scripted(rule.usualSettings(), 0.5, 0.1, slopes(5, 3)));
  }

  @Test
  public void follows_the_rule_when_the_rate_changes() {
    follow(new Trial(rule.oddSettings(), new double[] {1, -2}, RATES, slopes(8, 2), null));
  }

  @Test
  public void follows_the_rule_on_zero_tiny_and_huge_gradients() {
    // One at a time, as a rule may be undefined on one of them and not on the others.
    for (double[] script :
        new double[][] {
          {0, 0, 1, 0}, {1e-9, -3e-9, 2e-5, 1e-12}, {2, 0, 0, -1}, {3e4, -1e4, 0, 5e3}
        }) {
      follow(Trial.scripted(rule.usualSettings(), 0, 0.1, Gradients.of(script).script()));
    }
  }

  @Test
  public void follows_the_rule_when_the_gradient_depends_on_all_of_theta() {
    double[][] curvature = {{2, 1, 0}, {1, 3, -1}, {0, -1, 1}};
    follow(new Trial(rule.oddSettings(), new double[] {1, -1, 2}, RATES, slopes(8, 3), curvature));
  }

  @Test
  public void follows_the_rule_for_300_steps() {
    follow(Trial.scripted(rule.usualSettings(), 0.5, 0.01, slopes(300, 1)));
    follow(Trial.scripted(rule.oddSettings(), 0.5, 0.01, slopes(300, 1)));
  }

  /**
   * For each setting, and each side of each max, min and conditional, there is a run that needs it.
   */
  @Test
  public void uses_every_part_of_the_rule() {
    tellingTrials().forEach(this::follow);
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

  /** Returns a run for each slip in the rule, in which that slip would show. */
  private List<Trial> tellingTrials() {
    return TELLING.computeIfAbsent(
        rule, any -> Slip.exposures(rule).values().stream().distinct().toList());
  }

  private void follow(Trial trial) {
    expectFollowed(trial, create(trial.start().length, trial.settings()));
  }

  private void expectFollowed(Trial trial, Optimizer optimizer) {
    Trial steady = trial.steadyPart(rule);
    if (steady.steps() == 0) {
      // The rule is undefined here. A plain step stands in, so that no check passes for nothing.
      Trial plain = Trial.scripted(rule.usualSettings(), 1, 0.1, new double[][] {{2}});
      new GoldenRun(plain, plain.path(rule))
          .expectFollowedBy(create(1, plain.settings()), rule.describe(plain.settings()));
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
