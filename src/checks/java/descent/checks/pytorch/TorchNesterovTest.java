package descent.checks.pytorch;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Bowl;
import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.Sutskever;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.pytorch.TorchNesterov;
import descent.rules.Setting;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TorchNesterovTest extends BriefRuleChecks implements Laws.OfPlainDescent {
  TorchNesterovTest() {
    super(
        """
        b ← μb + g
        θ ← θ − η(g + μb)
        """,
        new Setting("mu", "μ", 0.9, "[0, 1)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new TorchNesterov(dimension, settings[0]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.5}; // μ
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: b = 2
      0.7,
      // Step 2: b = 5
      0.05,
      // Step 3: b = 1.5
      0.075,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("torch-nesterov");
  }

  @Property(tries = 30)
  void at_a_constant_rate_its_theta_is_the_Nesterov_look_ahead_point(
      @ForAll Bowl bowl, @ForAll @Fraction double mu, @ForAll @Fraction double rate) {
    Optimizer yours = new TorchNesterov(bowl.dimension(), mu);
    Sutskever textbook = Sutskever.nesterov(bowl.dimension(), mu);
    double[] theta = bowl.start();
    double[] behind = bowl.start();
    for (int step = 1; step <= 10; step++) {
      yours.step(theta, bowl.objective(), rate);
      textbook.step(behind, bowl.objective(), rate);
      expectClose("θ after step " + step, theta, textbook.lookAhead(behind));
    }
  }

  @Property(tries = 50)
  void on_a_constant_slope_it_is_one_step_ahead_of_momentum(
      @ForAll @Slope double g, @ForAll @Fraction double mu) {
    Walk.of(new TorchNesterov(1, mu), Gradients.constant(g, 10), 1)
        .expectFalls((t, j) -> g * (1 - Math.pow(mu, t + 1)) / (1 - mu));
  }
}
