package descent.checks.pytorch;

import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Epsilon;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.Valley;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.pytorch.TorchRmsProp;
import descent.rules.Setting;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TorchRmsPropTest extends BriefRuleChecks implements Laws.OfPlainDescent {
  TorchRmsPropTest() {
    super(
        """
        E ← γE + (1 − γ)g²
        θ ← θ − ηg / (√E + ε)
        """,
        new Setting("gamma", "γ", 0.99, "[0, 1)"),
        new Setting("epsilon", "ε", 1e-8, "(0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new TorchRmsProp(dimension, settings[0], settings[1]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.75, 1e-8}; // γ, ε
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: E = 1
      0.800000002,
      // Step 2: E = 4.75
      0.6164674157457,
      // Step 3: E = 3.8125
      0.6676821674565,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("torch-rmsprop");
  }

  /** After t steps, E has reached a share 1 − γᵗ of g². */
  @Property(tries = 50)
  void on_a_constant_slope_the_first_step_is_the_longest(
      @ForAll @Slope double g, @ForAll @Fraction double gamma, @ForAll @Epsilon double eps) {
    Walk.of(new TorchRmsProp(1, gamma, eps), Gradients.constant(g, 10), 1)
        .expectFalls((t, j) -> g / (Math.sqrt(1 - Math.pow(gamma, t)) * Math.abs(g) + eps));
  }

  /** With ε inside the root, it would have to shrink by the square of the factor. */
  @Property
  void tiny_gradients_make_the_same_steps_if_epsilon_shrinks_with_them(
      @ForAll Gradients g, @ForAll @Fraction double gamma) {
    Walk plain = Walk.of(new TorchRmsProp(g.dimension(), gamma, 1), g, 0.1).expectToSetOff();
    Walk.of(new TorchRmsProp(g.dimension(), gamma, 1e-9), g.times(1e-9), 0.1)
        .expectOwnFalls("with g and ε times 1e-9", "with g and ε = 1", plain::fall);
  }

  @Property(tries = 30)
  void with_epsilon_1_any_rate_below_2_over_L_always_descends(
      @ForAll Valley loss, @ForAll @Fraction double shareOfLimit) {
    expectEveryStepToDescend(loss, 2 * shareOfLimit);
  }
}
