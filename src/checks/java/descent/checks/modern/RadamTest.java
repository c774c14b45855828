package descent.checks.modern;

import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Yours.yours;

import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.OptimizerChecks;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.modern.Radam;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RadamTest extends OptimizerChecks implements Laws.OfPlainDescent {
  RadamTest() {
    super("radam", "β₁", "β₂", "ε");
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Radam(dimension, settings[0], settings[1], settings[2]);
  }

  @Override
  protected Optional<String> rule() {
    return Optional.of(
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
        """);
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
