package descent.checks.optimizers;

import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Epsilon;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.OptimizerChecks;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.optimizers.Adam;
import java.util.function.IntToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AdamTest extends OptimizerChecks implements Laws.OfPlainDescent {
  AdamTest() {
    super("adam", "β₁", "β₂", "ε");
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Adam(dimension, settings[0], settings[1], settings[2]);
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
