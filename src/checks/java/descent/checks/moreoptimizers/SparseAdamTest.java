package descent.checks.moreoptimizers;

import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectThat;
import static descent.checks.support.Yours.yours;

import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.RuleChecks;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.moreoptimizers.SparseAdam;
import descent.rules.Setting;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SparseAdamTest extends RuleChecks
    implements Laws.StaysAtRest, Laws.ActsOnEachParameterAlone, Laws.Descends {
  SparseAdamTest() {
    super(
        """
        t ← t + 1
        a = η√(1 − β₂ᵗ) / (1 − β₁ᵗ)
        m ← if g ≠ 0 then β₁m + (1 − β₁)g else m
        v ← if g ≠ 0 then β₂v + (1 − β₂)g² else v
        θ ← if g ≠ 0 then θ − a·m / (√v + ε) else θ
        """,
        new Setting("beta1", "β₁", 0.9, "[0, 1)"),
        new Setting("beta2", "β₂", 0.999, "[0, 1)"),
        new Setting("epsilon", "ε", 1e-8, "(0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new SparseAdam(dimension, settings[0], settings[1], settings[2]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.5, 0.75, 1e-8}; // β₁, β₂, ε
    double[] gradients = {2, 0, -1};
    double[] thetas = {
      // Step 1: a = 0.1, m = 1, v = 1
      0.900000001,
      // Step 2: a = 0.088192, m = 1, v = 1
      0.900000001,
      // Step 3: a = 0.086897, m = 0, v = 1
      0.900000001,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("sparse-adam");
  }

  /** Adam would coast on for many steps. */
  @Property(tries = 30)
  void an_absent_entry_does_not_move_whatever_its_momentum(@ForAll @Slope double slope) {
    double[][] script = {{slope, slope}, {0, slope}, {-0.0, slope}};
    Walk walk =
        Walk.of(new SparseAdam(2, 0.9, 0.999, 1e-8), new Gradients(script), 0.1).expectToSetOff();
    expectClose("The change in θ[0] on a gradient of 0", -walk.fall(2, 0), 0, 0);
    expectClose("The change in θ[0] on a gradient of −0", -walk.fall(3, 0), 0, 0);
  }

  /** After 60 steps at β = ½ the corrections are 1, so only m and v could tell two runs apart. */
  @Property(tries = 30)
  void an_entry_forgets_nothing_while_it_is_absent(
      @ForAll @Slope double before, @ForAll @Slope double after) {
    double[][] script = new double[70][2];
    script[0][0] = before;
    script[68][1] = before;
    script[69] = new double[] {after, after};
    Walk walk = Walk.of(new SparseAdam(2, 0.5, 0.5, 1e-8), new Gradients(script), 0.1);
    expectThat(walk.fall(1, 0) * before > 0, "θ[0] should move against the gradient %s.", before);
    yours("fall after 68 absent steps", walk.fall(70, 0))
        .expectToMatch(yours("fall after none", walk.fall(70, 1)), 1e-12);
  }
}
