package descent.checks.moreoptimizers;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.RuleChecks;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.moreoptimizers.ScheduleFree;
import descent.rules.Setting;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ScheduleFreeTest extends RuleChecks
    implements Laws.StaysAtRest, Laws.ActsOnEachParameterAlone {
  ScheduleFreeTest() {
    super(
        """
        z starts at θ
        t ← t + 1
        r ← max(r, η)
        w ← w + r²
        c = if w > 0 then r² / w else 0
        x = (θ − (1 − β₁)z) / β₁
        v ← β₂v + (1 − β₂)g²
        z ← z − η(g / (√(v / (1 − β₂ᵗ)) + ε) + λθ)
        θ ← β₁((1 − c)x + c·z) + (1 − β₁)z
        """,
        new Setting("beta1", "β₁", 0.9, "(0, 1)"),
        new Setting("beta2", "β₂", 0.999, "[0, 1)"),
        new Setting("epsilon", "ε", 1e-8, "(0, inf)"),
        new Setting("weightDecay", "λ", 0.0, "[0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new ScheduleFree(dimension, settings[0], settings[1], settings[2], settings[3]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.5, 0.75, 1e-8, 0.5}; // β₁, β₂, ε, λ
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: r = 0.1, w = 0.01, c = 1, x = 1, v = 1, z = 0.85
      0.8500000005,
      // Step 2: r = 0.1, w = 0.02, c = 0.5, x = 0.85, v = 4.75, z = 0.6861
      0.7270784539575,
      // Step 3: r = 0.1, w = 0.03, c = 0.33333, x = 0.76805, v = 3.8125, z = 0.68869
      0.7151451536338,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("schedule-free");
  }

  /** z falls by η in each step, so the mean of the zs falls by η and then by η/2 in each. */
  @Property(tries = 30)
  void on_a_steady_slope_the_mean_moves_half_as_fast_as_z(
      @ForAll @Slope double slope, @ForAll @Rate double rate, @ForAll @Fraction double beta1) {
    Walk.of(new ScheduleFree(1, beta1, 0.9, 1e-30, 0), Gradients.constant(slope, 10), rate)
        .expectFalls((t, j) -> Math.signum(slope) * rate * (t == 1 ? 1 : 1 - beta1 / 2));
  }

  /** With β₂ = 0 only the signs count. z hops between −η and 0, and x nears their middle. */
  @Property(tries = 30)
  void gradients_that_cancel_leave_the_mean_between_the_zs(
      @ForAll @Rate double rate, @ForAll @Fraction double beta1) {
    Optimizer optimizer = new ScheduleFree(1, beta1, 0, 1e-30, 0);
    double[] theta = {0};
    for (int t = 1; t <= 20; t++) {
      optimizer.step(theta, Gradients.of(t % 2 == 1 ? 1 : -1).objective(1), rate);
    }
    expectClose("θ after the gradients 1, −1, ten times over", theta[0], beta1 * -rate / 2);
  }
}
