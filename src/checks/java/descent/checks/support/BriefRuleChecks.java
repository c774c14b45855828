package descent.checks.support;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Yours.yours;

import descent.rules.Setting;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

/**
 * The shorter list of {@link RuleChecks} that the course's first optimizers have, whose own facts
 * cover the rest. Grades depend on its names and its length. A new optimizer takes the whole list.
 */
public abstract class BriefRuleChecks extends RuleChecks {
  protected BriefRuleChecks(String rule, Setting... settings) {
    super(rule, settings);
  }

  /** Returns settings that reach the rule's branches and bounds, if ordinary ones do not. */
  protected double[][] oddSettings() {
    return new double[0][];
  }

  @Test
  public void follows_the_rule_with_several_parameters_and_other_settings() {
    followSeveralWithOddSettings();
  }

  @Test
  @Override
  public void follows_the_rule_when_the_rate_changes() {
    super.follows_the_rule_when_the_rate_changes();
    yours("first step at η = 8", firstStep(8))
        .noting(about("From θ = 0, with g = [3, -0.5]:"))
        .expectToMatch(
            yours("first step at η = 0.5, times 16", MathArrays.scale(16, firstStep(0.5))));
  }

  @Test
  @Override
  public void follows_the_rule_on_zero_tiny_and_huge_gradients() {
    super.follows_the_rule_on_zero_tiny_and_huge_gradients();
    OddRuns.of(rule(), oddSettings()).forEach(this::expectFollowed);
  }

  private double[] firstStep(double rate) {
    double[] theta = new double[2];
    tamed(2).step(theta, new Quadratic(new double[2][2], new double[] {3, -0.5}), rate);
    return theta;
  }

  // Without their annotations, these are no checks.

  @Override
  public final void follows_the_rule_with_several_parameters_and_the_usual_settings() {}

  @Override
  public final void uses_every_part_of_the_rule() {}

  @Override
  public final void follows_the_rule_at_the_ends_of_each_range() {}

  @Override
  public final void follows_the_rule_whatever_the_settings(long trial) {}

  @Override
  public final void two_optimizers_share_nothing() {}
}
