package descent.checks.modern;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.modern.Lion;
import descent.rules.Setting;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LionTest extends BriefRuleChecks
    implements Laws.StaysAtRest, Laws.SharesNothing, Laws.ActsOnEachParameterAlone {
  LionTest() {
    super(
        """
        c = β₁m + (1 − β₁)g
        m ← β₂m + (1 − β₂)g
        θ ← θ − η(sign(c) + λθ)
        """,
        new Setting("beta1", "β₁", 0.9, "[0, 1)"),
        new Setting("beta2", "β₂", 0.99, "[0, 1)"),
        new Setting("weightDecay", "λ", 0.001, "[0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Lion(dimension, settings[0], settings[1], settings[2]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.5, 0.75, 0.5}; // β₁, β₂, λ
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: c = 1, m = 0.5
      0.85,
      // Step 2: c = 2.25, m = 1.375
      0.7075,
      // Step 3: c = 0.1875, m = 0.78125
      0.572125,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("lion");
  }

  @Override
  protected double[][] oddSettings() {
    return new double[][] {{0.9, 0.5, 0}, {0, 0, 0.5}, {0.99, 0.9, 3}, {0.5, 0.8, 0}};
  }

  @Property
  void every_step_is_as_long_as_the_rate_however_small_the_slope(
      @ForAll @Slope double slope, @ForAll @Rate double rate) {
    Walk.of(new Lion(1, 0.9, 0.99, 0), Gradients.constant(slope * 1e-12, 10), rate)
        .expectFalls((t, j) -> rate * Math.signum(slope));
  }

  /** A sign hides most slips, so this looks at the very gradient at which it flips. */
  @Property
  void the_third_step_turns_round_just_when_the_gradient_outweighs_the_past(
      @ForAll @Fraction double beta1, @ForAll @Fraction double beta2) {
    // Two gradients of 1 leave m at 1 − β₂².
    double balance = -beta1 * (1 - beta2 * beta2) / (1 - beta1);
    for (double share : new double[] {1 - 1e-9, 1 + 1e-9}) {
      Walk walk = Walk.of(new Lion(1, beta1, beta2, 0), Gradients.of(1, 1, share * balance), 1);
      expectClose(
          "The change in θ on the third of the gradients 1, 1, " + share * balance,
          -walk.fall(3, 0),
          share < 1 ? -1 : 1);
    }
  }
}
