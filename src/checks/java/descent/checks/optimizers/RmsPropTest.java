package descent.checks.optimizers;

import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Epsilon;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.Valley;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.optimizers.RmsProp;
import descent.rules.Setting;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RmsPropTest extends BriefRuleChecks implements Laws.OfPlainDescent {
  RmsPropTest() {
    super(
        """
        E ← γE + (1 − γ)g²
        θ ← θ − ηg / √(E + ε)
        """,
        new Setting("gamma", "γ", 0.9, "[0, 1)"),
        new Setting("epsilon", "ε", 1e-8, "(0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new RmsProp(dimension, settings[0], settings[1]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.75, 1e-8}; // γ, ε
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: E = 1
      0.800000001,
      // Step 2: E = 4.75
      0.6164674140967,
      // Step 3: E = 3.8125
      0.6676821660027,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("rmsprop");
  }

  /** After t steps, E has reached a share 1 − γᵗ of g². */
  @Property(tries = 50)
  void on_a_constant_slope_the_first_step_is_the_longest(
      @ForAll @Slope double g, @ForAll @Fraction double gamma, @ForAll @Epsilon double eps) {
    Walk.of(new RmsProp(1, gamma, eps), Gradients.constant(g, 10), 1)
        .expectFalls((t, j) -> g / Math.sqrt((1 - Math.pow(gamma, t)) * g * g + eps));
  }

  @Property
  void is_blind_to_the_scale_of_gradients_as_epsilon_vanishes(
      @ForAll Gradients g, @ForAll @Fraction double gamma) {
    Walk plain = Walk.of(new RmsProp(g.dimension(), gamma, 1e-30), g, 0.1).expectToSetOff();
    Walk.of(new RmsProp(g.dimension(), gamma, 1e-30), g.times(1000), 0.1)
        .expectOwnFalls("with 1000g", "with g", plain::fall);
  }

  @Property(tries = 30)
  void with_epsilon_1_any_rate_below_2_over_L_always_descends(
      @ForAll Valley loss, @ForAll @Fraction double shareOfLimit) {
    expectEveryStepToDescend(loss, 2 * shareOfLimit);
  }
}
