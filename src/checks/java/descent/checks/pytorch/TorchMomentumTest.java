package descent.checks.pytorch;

import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Laws;
import descent.checks.support.Sutskever;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.pytorch.TorchMomentum;
import descent.rules.Setting;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TorchMomentumTest extends BriefRuleChecks implements Laws.OfPlainDescent {
  TorchMomentumTest() {
    super(
        """
        b ← μb + g
        θ ← θ − ηb
        """,
        new Setting("mu", "μ", 0.9, "[0, 1)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new TorchMomentum(dimension, settings[0]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.5}; // μ
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: b = 2
      0.8,
      // Step 2: b = 5
      0.3,
      // Step 3: b = 1.5
      0.15,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("torch-momentum");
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
