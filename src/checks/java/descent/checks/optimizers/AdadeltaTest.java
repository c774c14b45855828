package descent.checks.optimizers;

import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Epsilon;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.optimizers.Adadelta;
import descent.rules.Setting;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AdadeltaTest extends BriefRuleChecks implements Laws.OfPlainDescent {
  AdadeltaTest() {
    super(
        """
        E ← γE + (1 − γ)g²
        d = g √(U + ε) / √(E + ε)
        U ← γU + (1 − γ)d²
        θ ← θ − ηd
        """,
        new Setting("gamma", "γ", 0.9, "[0, 1)"),
        new Setting("epsilon", "ε", 1e-6, "(0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Adadelta(dimension, settings[0], settings[1]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.75, 1}; // γ, ε
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: E = 1, d = 1.4142, U = 0.5
      0.8585786437627,
      // Step 2: E = 4.75, d = 2.043, U = 1.4185
      0.6542770763806,
      // Step 3: E = 3.8125, d = -0.7089, U = 1.1895
      0.7251671982117,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("adadelta");
  }

  @Property(tries = 50)
  void u_lags_by_a_step_so_the_first_has_only_epsilon_to_go_on(
      @ForAll @Slope double g, @ForAll @Fraction double gamma, @ForAll @Epsilon double eps) {
    Walk.of(new Adadelta(1, gamma, eps), Gradients.of(g), 1)
        .expectFalls((t, j) -> g * Math.sqrt(eps / ((1 - gamma) * g * g + eps)));
    onEverySeed(AdadeltaTest::expectLongStepsAndThenShort);
  }

  @Property
  void the_rate_scales_each_step_and_stays_out_of_u(
      @ForAll Gradients g, @ForAll @Fraction double gamma, @ForAll @Rate double rate) {
    Walk atOne = Walk.of(new Adadelta(g.dimension(), gamma, 0.01), g, 1).expectToSetOff();
    Walk.of(new Adadelta(g.dimension(), gamma, 0.01), g, rate)
        .expectOwnFalls(
            "at this rate", "at η = 1, times the rate", (t, j) -> rate * atOne.fall(t, j));
  }

  /**
   * Gradients three times as large, with an ε in the same units, make steps three times as long.
   */
  @Property(tries = 50)
  void a_step_has_the_units_of_the_gradient_and_of_the_root_of_epsilon(
      @ForAll Gradients g, @ForAll @Epsilon double eps) {
    Walk plain = Walk.of(new Adadelta(g.dimension(), 0.9, eps), g, 1).expectToSetOff();
    Walk.of(new Adadelta(g.dimension(), 0.9, 9 * eps), g.times(3), 1)
        .expectOwnFalls("with 3g and 9ε", "with g and ε, times 3", (t, j) -> 3 * plain.fall(t, j));
  }

  /**
   * Here d is far above 1, and then E falls below the last U. The falls are worked from the rule.
   */
  private static void expectLongStepsAndThenShort() {
    double[] falls = {7.098507060526, 0.5464186598414, 0, -1.985102597209, 1.008903381798};
    Walk.of(new Adadelta(1, 0.25, 100), Gradients.of(9, 0.5, 0, -2, 1), 1)
        .expectFalls((t, j) -> falls[t - 1]);
    double[] forgetful = {6.689647316224, 0.6008127936439, -1.96469782383};
    Walk.of(new Adadelta(1, 0, 100), Gradients.of(9, 0.5, -2), 1)
        .expectFalls((t, j) -> forgetful[t - 1]);
  }
}
