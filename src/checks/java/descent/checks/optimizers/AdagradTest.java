package descent.checks.optimizers;

import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Yours.yours;

import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Epsilon;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.Valley;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.optimizers.Adagrad;
import descent.rules.Setting;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AdagradTest extends BriefRuleChecks implements Laws.OfPlainDescent {
  AdagradTest() {
    super(
        """
        G ← G + g²
        θ ← θ − ηg / √(G + ε)
        """,
        new Setting("epsilon", "ε", 1e-8, "(0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Adagrad(dimension, settings[0]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {1e-8}; // ε
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: G = 4
      0.900000000125,
      // Step 2: G = 20
      0.8105572810474,
      // Step 3: G = 21
      0.8323790700658,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("adagrad");
  }

  @Property(tries = 50)
  void on_a_constant_slope_the_steps_shrink_with_the_root_of_t(
      @ForAll @Slope double g, @ForAll @Epsilon double eps, @ForAll @Rate double rate) {
    Walk.of(new Adagrad(1, eps), Gradients.constant(g, 10), rate)
        .expectFalls((t, j) -> rate * g / Math.sqrt(t * g * g + eps));
  }

  @Property
  void the_rate_of_a_parameter_only_ever_shrinks(@ForAll Gradients g) {
    Walk walk = Walk.of(new Adagrad(g.dimension(), 1e-8), g, 1).expectToSetOff();
    double before = Double.MAX_VALUE;
    for (int t = 1; t <= g.steps(); t++) {
      if (g.at(t, 0) != 0) {
        double rate = walk.fall(t, 0) / g.at(t, 0);
        yours("rate at step " + t, rate)
            .noting(() -> "The rate is the step of θ[0] over its gradient.")
            .expectAtMost(yours("rate before", before));
        before = rate;
      }
    }
  }

  @Property(tries = 30)
  void a_rare_feature_keeps_a_larger_rate_than_a_common_one(@ForAll @Slope double g) {
    Gradients commonAndRare = new Gradients(new double[][] {{g, 0}, {g, 0}, {g, 0}, {g, g}});
    Walk walk = Walk.of(new Adagrad(2, 1e-14), commonAndRare, 1);
    double ratio = walk.fall(4, 1) / walk.fall(4, 0);
    expectClose("The step on a first gradient, over that on a fourth", ratio, 2);
  }

  @Property(tries = 30)
  void with_epsilon_1_any_rate_below_2_over_L_always_descends(
      @ForAll Valley loss, @ForAll @Fraction double shareOfLimit) {
    expectEveryStepToDescend(loss, 2 * shareOfLimit);
  }
}
