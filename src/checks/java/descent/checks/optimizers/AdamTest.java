package descent.checks.optimizers;

import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Epsilon;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.optimizers.Adam;
import descent.rules.Setting;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AdamTest extends BriefRuleChecks implements Laws.OfPlainDescent {
  AdamTest() {
    super(
        """
        t ← t + 1
        m ← β₁m + (1 − β₁)g
        v ← β₂v + (1 − β₂)g²
        m̂ = m / (1 − β₁ᵗ)
        v̂ = v / (1 − β₂ᵗ)
        θ ← θ − ηm̂ / (√v̂ + ε)
        """,
        new Setting("beta1", "β₁", 0.9, "[0, 1)"),
        new Setting("beta2", "β₂", 0.999, "[0, 1)"),
        new Setting("epsilon", "ε", 1e-8, "(0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Adam(dimension, settings[0], settings[1], settings[2]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.5, 0.75, 1e-8}; // β₁, β₂, ε
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: m = 1, v = 1, m̂ = 2, v̂ = 4
      0.9000000005,
      // Step 2: m = 2.5, v = 4.75, m̂ = 3.3333, v̂ = 10.857
      0.7988371710292,
      // Step 3: m = 0.75, v = 3.8125, m̂ = 0.85714, v̂ = 6.5946
      0.7654592596269,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("adam");
  }

  /** This is what bias correction is for: m̂ is g and v̂ is g² from the very first step. */
  @Property
  void on_a_constant_slope_every_step_is_the_same_whatever_the_betas(
      @ForAll @Slope double g,
      @ForAll @Fraction double beta1,
      @ForAll @Fraction double beta2,
      @ForAll @Epsilon double eps) {
    Walk.of(new Adam(1, beta1, beta2, eps), Gradients.constant(g, 10), 0.1)
        .expectFalls((t, j) -> 0.1 * g / (Math.abs(g) + eps));
  }

  /** With β₂ = 0, √v̂ is just |g|, which leaves the first correction on its own. */
  @Property
  void corrected_m_is_a_weighted_mean_of_the_gradients(
      @ForAll Gradients g, @ForAll @Fraction double beta1) {
    Walk.of(new Adam(g.dimension(), beta1, 0, 1), g, 1)
        .expectFalls(
            (t, j) -> weightedMean(t, beta1, s -> g.at(s, j)) / (Math.abs(g.at(t, j)) + 1));
  }

  /** With β₁ = 0, m̂ is just g, which leaves the second correction on its own. */
  @Property
  void corrected_v_is_a_weighted_mean_of_their_squares(
      @ForAll Gradients g, @ForAll @Fraction double beta2) {
    Walk.of(new Adam(g.dimension(), 0, beta2, 1), g, 1)
        .expectFalls(
            (t, j) -> {
              double meanSquare = weightedMean(t, beta2, s -> g.at(s, j) * g.at(s, j));
              return g.at(t, j) / (Math.sqrt(meanSquare) + 1);
            });
  }

  /** Returns the mean of the values of steps 1 to t, where one that is k steps old weighs βᵏ. */
  private static double weightedMean(int t, double beta, IntToDoubleFunction valueAtStep) {
    double sum = 0;
    double weights = 0;
    for (int step = 1; step <= t; step++) {
      double weight = Math.pow(beta, t - step);
      sum += weight * valueAtStep.applyAsDouble(step);
      weights += weight;
    }
    return sum / weights;
  }
}
