package descent.checks.pytorch;

import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Epsilon;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.OptimizerChecks;
import descent.checks.support.Valley;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.pytorch.TorchRmsProp;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TorchRmsPropTest extends OptimizerChecks implements Laws.OfPlainDescent {
  TorchRmsPropTest() {
    super("torch-rmsprop", "γ", "ε");
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new TorchRmsProp(dimension, settings[0], settings[1]);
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
