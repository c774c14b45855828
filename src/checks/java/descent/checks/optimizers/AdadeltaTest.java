package descent.checks.optimizers;

import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Epsilon;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.OptimizerChecks;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.optimizers.Adadelta;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AdadeltaTest extends OptimizerChecks implements Laws.OfPlainDescent {
  AdadeltaTest() {
    super("adadelta", "γ", "ε");
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Adadelta(dimension, settings[0], settings[1]);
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
