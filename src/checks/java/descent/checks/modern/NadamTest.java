package descent.checks.modern;

import static descent.checks.support.Expect.expectThat;

import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Epsilon;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.OptimizerChecks;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.modern.Nadam;
import java.util.Arrays;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NadamTest extends OptimizerChecks implements Laws.OfPlainDescent {
  NadamTest() {
    super("nadam", "β₁", "β₂", "ε", "ψ");
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Nadam(dimension, settings[0], settings[1], settings[2], settings[3]);
  }

  @Override
  protected Optional<String> rule() {
    return Optional.of(
        """
        t ← t + 1
        μ = β₁(1 − 0.96^(tψ) / 2)
        ν = β₁(1 − 0.96^((t + 1)ψ) / 2)
        w ← μw + 1 − μ
        m ← β₁m + (1 − β₁)g
        v ← β₂v + (1 − β₂)g²
        m̂ = νm / (νw + 1 − ν) + (1 − μ)g / w
        v̂ = v / (1 − β₂ᵗ)
        θ ← θ − ηm̂ / (√v̂ + ε)
        """);
  }

  /** Adam's m is still 0.8 of the old slope at this point, so it would carry on the old way. */
  @Test
  void turns_round_in_the_very_step_in_which_the_gradient_does() {
    double[] slopes = new double[30];
    Arrays.setAll(slopes, t -> t < slopes.length - 1 ? 1 : -1);
    Walk walk = Walk.of(new Nadam(1, 0.9, 0.999, 1e-8, 0.004), Gradients.of(slopes), 1);
    expectThat(
        walk.fall(29, 0) > 0 && walk.fall(30, 0) < 0,
        "After 29 gradients of 1, one of −1 should turn θ round at once.");
  }

  @Property
  void with_no_momentum_a_constant_slope_gives_equal_steps(
      @ForAll @Slope double g, @ForAll @Fraction double beta2, @ForAll @Epsilon double eps) {
    Walk.of(new Nadam(1, 0, beta2, eps, 0.004), Gradients.constant(g, 10), 0.1)
        .expectFalls((t, j) -> 0.1 * g / (Math.abs(g) + eps));
  }
}
