package descent.checks.modern;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.OptimizerChecks;
import descent.core.Optimizer;
import descent.modern.AdamW;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AdamWTest extends OptimizerChecks
    implements Laws.StaysAtRest, Laws.SharesNothing, Laws.ActsOnEachParameterAlone {
  AdamWTest() {
    super("adamw", "β₁", "β₂", "ε", "λ");
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new AdamW(dimension, settings[0], settings[1], settings[2], settings[3]);
  }

  @Override
  protected Optional<String> rule() {
    return Optional.of(
        """
        t ← t + 1
        m ← β₁m + (1 − β₁)g
        v ← β₂v + (1 − β₂)g²
        m̂ = m / (1 − β₁ᵗ)
        v̂ = v / (1 − β₂ᵗ)
        θ ← θ − η(m̂ / (√v̂ + ε) + λθ)
        """);
  }

  @Property
  void with_no_gradient_theta_shrinks_by_the_same_factor_at_every_step(
      @ForAll @Slope double start, @ForAll @Fraction double decay, @ForAll @Fraction double rate) {
    Optimizer optimizer = new AdamW(1, 0.9, 0.999, 1e-8, decay);
    double[] theta = {start};
    for (int t = 1; t <= 5; t++) {
      optimizer.step(theta, Gradients.of(0).objective(1), rate);
      expectClose("θ after step " + t, theta[0], start * Math.pow(1 - rate * decay, t));
    }
  }

  /** Added to the gradient, the decay would be divided by √v̂, and the gap would depend on g. */
  @Property
  void the_decay_is_as_strong_under_large_gradients_as_under_none(
      @ForAll Gradients gradients, @ForAll @Fraction double decay) {
    Gradients g = gradients.only(0).times(100);
    double[][] thetas = {{0}, {1}};
    for (double[] theta : thetas) {
      Optimizer optimizer = new AdamW(1, 0.9, 0.999, 1e-8, decay);
      for (int t = 1; t <= g.steps(); t++) {
        optimizer.step(theta, g.objective(t), 0.1);
      }
    }
    expectClose(
        "The gap between two runs that began 1 apart",
        thetas[1][0] - thetas[0][0],
        Math.pow(1 - 0.1 * decay, g.steps()));
  }
}
