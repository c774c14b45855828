package descent.checks.modern;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.core.Optimizer;
import descent.modern.AdamW;
import descent.rules.Setting;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AdamWTest extends BriefRuleChecks
    implements Laws.StaysAtRest, Laws.SharesNothing, Laws.ActsOnEachParameterAlone {
  AdamWTest() {
    super(
        """
        t ← t + 1
        m ← β₁m + (1 − β₁)g
        v ← β₂v + (1 − β₂)g²
        m̂ = m / (1 − β₁ᵗ)
        v̂ = v / (1 − β₂ᵗ)
        θ ← θ − η(m̂ / (√v̂ + ε) + λθ)
        """,
        new Setting("beta1", "β₁", 0.9, "[0, 1)"),
        new Setting("beta2", "β₂", 0.999, "[0, 1)"),
        new Setting("epsilon", "ε", 1e-8, "(0, inf)"),
        new Setting("weightDecay", "λ", 0.01, "[0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new AdamW(dimension, settings[0], settings[1], settings[2], settings[3]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.5, 0.75, 1e-8, 0.5}; // β₁, β₂, ε, λ
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: m = 1, v = 1, m̂ = 2, v̂ = 4
      0.8500000005,
      // Step 2: m = 2.5, v = 4.75, m̂ = 3.3333, v̂ = 10.857
      0.7063371710042,
      // Step 3: m = 0.75, v = 3.8125, m̂ = 0.85714, v̂ = 6.5946
      0.6376424010517,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("adamw");
  }

  @Override
  protected double[][] oddSettings() {
    return new double[][] {
      {0.9, 0.5, 1e-8, 0}, {0, 0, 1e-8, 0.5}, {0.99, 0.9, 50, 3}, {0.5, 0.8, 1e-8, 0}
    };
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
