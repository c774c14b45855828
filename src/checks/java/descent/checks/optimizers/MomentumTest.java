package descent.checks.optimizers;

import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.OptimizerChecks;
import descent.checks.support.Sutskever;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.optimizers.Momentum;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MomentumTest extends OptimizerChecks implements Laws.OfPlainDescent {
  MomentumTest() {
    super("momentum", "γ");
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Momentum(dimension, settings[0]);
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
