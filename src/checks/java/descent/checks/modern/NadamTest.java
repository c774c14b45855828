package descent.checks.modern;

import static descent.checks.support.Expect.expectThat;

import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Epsilon;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.modern.Nadam;
import descent.rules.Setting;
import java.util.Arrays;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NadamTest extends BriefRuleChecks implements Laws.OfPlainDescent {
  NadamTest() {
    super(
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
        """,
        new Setting("beta1", "β₁", 0.9, "[0, 1)"),
        new Setting("beta2", "β₂", 0.999, "[0, 1)"),
        new Setting("epsilon", "ε", 1e-8, "(0, inf)"),
        new Setting("momentumDecay", "ψ", 0.004, "[0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Nadam(dimension, settings[0], settings[1], settings[2], settings[3]);
  }

  @Test
  void turns_round_in_the_very_step_in_which_the_gradient_does() {
    double[] slopes = new double[30];
    Arrays.setAll(slopes, t -> t < slopes.length - 1 ? 1 : -1);
    Walk walk = Walk.of(new Nadam(1, 0.9, 0.999, 1e-8, 0.004), Gradients.of(slopes), 1);
    expectThat(
        walk.fall(29, 0) > 0 && walk.fall(30, 0) < 0,
        "After 29 gradients of 1, one of −1 should turn θ round at once.");
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.5, 0.75, 1e-8, 2}; // β₁, β₂, ε, ψ
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: μ = 0.2696, ν = 0.28766, w = 0.7304, m = 1, v = 1, m̂ = 2.3118, v̂ = 4
      0.8844075771162,
      // Step 2: μ = 0.28766, ν = 0.30431, w = 0.92245, m = 2.5, v = 4.75, m̂ = 3.8681,
      // v̂ = 10.857
      0.7670161481855,
      // Step 3: μ = 0.30431, ν = 0.31965, w = 0.9764, m = 0.75, v = 3.8125, m̂ = -0.47094,
      // v̂ = 6.5946
      0.7853550963902,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("nadam");
  }

  @Override
  protected double[][] oddSettings() {
    return new double[][] {
      {0.9, 0.5, 1e-8, 50}, {0, 0, 1e-8, 0.004}, {0.99, 0.9, 50, 2}, {0.5, 0.8, 1e-8, 0.004}
    };
  }

  /** Adam's m is still 0.8 of the old slope at this point, so it would carry on the old way. */
  @Property
  void with_no_momentum_a_constant_slope_gives_equal_steps(
      @ForAll @Slope double g, @ForAll @Fraction double beta2, @ForAll @Epsilon double eps) {
    Walk.of(new Nadam(1, 0, beta2, eps, 0.004), Gradients.constant(g, 10), 0.1)
        .expectFalls((t, j) -> 0.1 * g / (Math.abs(g) + eps));
  }
}
