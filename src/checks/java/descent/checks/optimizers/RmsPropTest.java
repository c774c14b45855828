package descent.checks.optimizers;

import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Epsilon;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.OptimizerChecks;
import descent.checks.support.Valley;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.optimizers.RmsProp;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RmsPropTest extends OptimizerChecks implements Laws.OfPlainDescent {
  RmsPropTest() {
    super("rmsprop", "γ", "ε");
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new RmsProp(dimension, settings[0], settings[1]);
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
