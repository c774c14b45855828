package descent.checks.modern;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.OptimizerChecks;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.modern.Lion;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LionTest extends OptimizerChecks
    implements Laws.StaysAtRest, Laws.SharesNothing, Laws.ActsOnEachParameterAlone {
  LionTest() {
    super("lion", "β₁", "β₂", "λ");
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Lion(dimension, settings[0], settings[1], settings[2]);
  }

  @Override
  protected Optional<String> rule() {
    return Optional.of(
        """
        c = β₁m + (1 − β₁)g
        m ← β₂m + (1 − β₂)g
        θ ← θ − η(sign(c) + λθ)
        """);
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
