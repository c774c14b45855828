package descent.checks.modern;

import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Yours.yours;

import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.modern.Radam;
import descent.rules.Setting;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RadamTest extends BriefRuleChecks implements Laws.OfPlainDescent {
  RadamTest() {
    super(
        """
        t ← t + 1
        R = 2 / (1 − β₂) − 1
        ρ = R − 2tβ₂ᵗ / (1 − β₂ᵗ)
        q = (ρ − 4)(ρ − 2)R / ((R − 4)(R − 2)ρ)
        m ← β₁m + (1 − β₁)g
        v ← β₂v + (1 − β₂)g²
        m̂ = m / (1 − β₁ᵗ)
        a = if ρ > 5 then √(q(1 − β₂ᵗ)) / (√v + ε) else 1
        θ ← θ − ηa·m̂
        """,
        new Setting("beta1", "β₁", 0.9, "[0, 1)"),
        new Setting("beta2", "β₂", 0.999, "[0, 1)"),
        new Setting("epsilon", "ε", 1e-8, "(0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Radam(dimension, settings[0], settings[1], settings[2]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.5, 0.75, 1e-8}; // β₁, β₂, ε
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: R = 7, ρ = 1, q = 1.4, m = 1, v = 1, m̂ = 2, a = 1
      0.8,
      // Step 2: R = 7, ρ = 1.8571, q = 0.076923, m = 2.5, v = 4.75, m̂ = 3.3333, a = 1
      0.4666666666667,
      // Step 3: R = 7, ρ = 2.6216, q = -0.15252, m = 0.75, v = 3.8125, m̂ = 0.85714, a = 1
      0.3809523809524,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("radam");
  }

  @Override
  protected double[][] oddSettings() {
    return new double[][] {{0.9, 0.5, 1e-8}, {0, 0, 1e-8}, {0.99, 0.9, 50}, {0.5, 0.8, 1e-8}};
  }

  /** Adam would move by η in each of these steps, however small the slope. */
  @Property
  void the_first_five_steps_are_in_proportion_to_the_slope(
      @ForAll @Slope double slope, @ForAll @Fraction double beta1) {
    Walk.of(new Radam(1, beta1, 0.999, 1e-8), Gradients.constant(slope / 1000, 5), 0.1)
        .expectFalls((t, j) -> 0.1 * slope / 1000);
  }

  @Property(tries = 10)
  void then_the_steps_start_small_and_grow_to_the_rate(@ForAll @Slope double slope) {
    Walk walk =
        Walk.of(new Radam(1, 0.9, 0.95, 1e-12), Gradients.constant(Math.abs(slope), 500), 1);
    expectAtMost("The sixth step, at η = 1", walk.fall(6, 0), 0.2);
    for (int t = 7; t <= 500; t++) {
      yours("step " + (t - 1), walk.fall(t - 1, 0))
          .expectAtMost(yours("next step", walk.fall(t, 0)));
    }
    expectClose("Step 500, at η = 1", walk.fall(500, 0), 1, 1e-8);
  }
}
