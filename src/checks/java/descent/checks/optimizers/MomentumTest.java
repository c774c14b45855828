package descent.checks.optimizers;

import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.Sutskever;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.optimizers.Momentum;
import descent.rules.Setting;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MomentumTest extends BriefRuleChecks implements Laws.OfPlainDescent {
  MomentumTest() {
    super(
        """
        v ← γv + ηg
        θ ← θ − v
        """,
        new Setting("gamma", "γ", 0.9, "[0, 1)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Momentum(dimension, settings[0]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.5}; // γ
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: v = 0.2
      0.8,
      // Step 2: v = 0.5
      0.3,
      // Step 3: v = 0.15
      0.15,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("momentum");
  }

  @Property(tries = 50)
  void with_gamma_0_it_is_plain_descent(@ForAll Gradients g, @ForAll @Rate double rate) {
    Walk.of(new Momentum(g.dimension(), 0), g, rate).expectFalls((t, j) -> rate * g.at(t, j));
  }

  @Property(tries = 50)
  void on_a_constant_slope_the_steps_grow_as_a_geometric_series(
      @ForAll @Slope double g, @ForAll @Fraction double gamma, @ForAll @Rate double rate) {
    Walk.of(new Momentum(1, gamma), Gradients.constant(g, 10), rate)
        .expectFalls((t, j) -> rate * g * (1 - Math.pow(gamma, t)) / (1 - gamma));
  }

  @Property
  void equals_the_Sutskever_form_even_as_the_rate_changes(
      @ForAll Gradients g, @ForAll @Fraction double gamma) {
    Walk theirs = Walk.of(Sutskever.momentum(g.dimension(), gamma), g, step -> 1.0 / step);
    Walk.of(new Momentum(g.dimension(), gamma), g, step -> 1.0 / step).expectFalls(theirs::fall);
  }
}
