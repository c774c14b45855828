package descent.checks.pytorch;

import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Laws;
import descent.checks.support.OptimizerChecks;
import descent.checks.support.Sutskever;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.pytorch.TorchMomentum;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TorchMomentumTest extends OptimizerChecks implements Laws.OfPlainDescent {
  TorchMomentumTest() {
    super("torch-momentum", "μ");
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new TorchMomentum(dimension, settings[0]);
  }

  @Property
  void at_a_constant_rate_it_equals_textbook_momentum(
      @ForAll Gradients g, @ForAll @Fraction double mu, @ForAll @Rate double rate) {
    Walk textbook = Walk.of(Sutskever.momentum(g.dimension(), mu), g, rate);
    Walk.of(new TorchMomentum(g.dimension(), mu), g, rate).expectFalls(textbook::fall);
  }

  @Property
  void a_new_rate_rescales_the_whole_step_at_once(
      @ForAll Gradients g, @ForAll @Fraction double mu) {
    Walk atOne = Walk.of(Sutskever.momentum(g.dimension(), mu), g, 1);
    Walk.of(new TorchMomentum(g.dimension(), mu), g, step -> 1.0 / step)
        .expectFalls((t, j) -> atOne.fall(t, j) / t);
  }
}
