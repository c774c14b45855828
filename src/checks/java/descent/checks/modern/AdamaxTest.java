package descent.checks.modern;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Laws;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.modern.Adamax;
import descent.rules.Setting;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AdamaxTest extends BriefRuleChecks implements Laws.OfPlainDescent {
  AdamaxTest() {
    super(
        """
        t ← t + 1
        m ← β₁m + (1 − β₁)g
        u ← max(β₂u, |g| + ε)
        m̂ = m / (1 − β₁ᵗ)
        θ ← θ − ηm̂ / u
        """,
        new Setting("beta1", "β₁", 0.9, "[0, 1)"),
        new Setting("beta2", "β₂", 0.999, "[0, 1)"),
        new Setting("epsilon", "ε", 1e-8, "(0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Adamax(dimension, settings[0], settings[1], settings[2]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.5, 0.75, 1e-8}; // β₁, β₂, ε
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: m = 1, u = 2, m̂ = 2
      0.9000000005,
      // Step 2: m = 2.5, u = 4, m̂ = 3.3333
      0.816666667375,
      // Step 3: m = 0.75, u = 3, m̂ = 0.85714
      0.788095238875,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("adamax");
  }

  @Override
  protected double[][] oddSettings() {
    return new double[][] {{0.9, 0.5, 1e-8}, {0, 0, 1e-8}, {0.99, 0.9, 50}, {0.5, 0.8, 1e-8}};
  }

  /** With the same betas, Adam's last step here is nearly 3η long. */
  @Test
  void a_spike_after_a_quiet_spell_moves_theta_by_less_than_the_rate() {
    double[] slopes = new double[2000];
    Arrays.setAll(slopes, t -> t < slopes.length - 1 ? 0.001 : 1000);
    Walk walk = Walk.of(new Adamax(1, 0.9, 0.999, 1e-8), Gradients.of(slopes), 1);
    expectClose("The step on the spike, at η = 1", walk.fall(slopes.length, 0), 1 - 0.9, 1e-5);
  }

  @Property
  void u_is_the_largest_of_the_faded_gradients(
      @ForAll Gradients g, @ForAll @Fraction double beta2) {
    Walk.of(new Adamax(g.dimension(), 0, beta2, 1), g, 1)
        .expectFalls(
            (t, j) ->
                g.at(t, j)
                    / IntStream.rangeClosed(1, t)
                        .mapToDouble(s -> Math.pow(beta2, t - s) * (Math.abs(g.at(s, j)) + 1))
                        .max()
                        .orElseThrow());
  }
}
