package descent.checks.pytorch;

import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Epsilon;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.Valley;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.pytorch.TorchAdagrad;
import descent.rules.Setting;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TorchAdagradTest extends BriefRuleChecks implements Laws.OfPlainDescent {
  TorchAdagradTest() {
    super(
        """
        G ← G + g²
        θ ← θ − ηg / (√G + ε)
        """,
        new Setting("epsilon", "ε", 1e-10, "(0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new TorchAdagrad(dimension, settings[0]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {1e-8}; // ε
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: G = 4
      0.9000000005,
      // Step 2: G = 20
      0.8105572816,
      // Step 3: G = 21
      0.832379070576,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("torch-adagrad");
  }

  @Property(tries = 50)
  void on_a_constant_slope_the_steps_shrink_with_the_root_of_t(
      @ForAll @Slope double g, @ForAll @Epsilon double eps, @ForAll @Rate double rate) {
    Walk.of(new TorchAdagrad(1, eps), Gradients.constant(g, 10), rate)
        .expectFalls((t, j) -> rate * g / (Math.sqrt(t) * Math.abs(g) + eps));
  }

  /** With ε inside the root, this step would be only √ε long. */
  @Property(tries = 30)
  void a_gradient_as_tiny_as_epsilon_still_makes_half_a_step(
      @ForAll @IntRange(min = 2, max = 12) int decimals, @ForAll @Rate double rate) {
    double tiny = Math.pow(10, -decimals);
    Walk.of(new TorchAdagrad(1, tiny), Gradients.of(tiny), rate).expectFalls((t, j) -> rate / 2);
  }

  @Property(tries = 30)
  void with_epsilon_1_any_rate_below_2_over_L_always_descends(
      @ForAll Valley loss, @ForAll @Fraction double shareOfLimit) {
    expectEveryStepToDescend(loss, 2 * shareOfLimit);
  }
}
