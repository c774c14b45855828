package descent.checks.optimizers;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Bowl;
import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.Quadratic;
import descent.checks.support.Sutskever;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.optimizers.Nesterov;
import descent.rules.Setting;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NesterovTest extends BriefRuleChecks implements Laws.OfPlainDescent {
  NesterovTest() {
    super(
        """
        g = ∇J(θ − γv)
        v ← γv + ηg
        θ ← θ − v
        """,
        new Setting("gamma", "γ", 0.9, "[0, 1)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Nesterov(dimension, settings[0]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {0.5}; // γ
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: g = 2, v = 0.2
      0.8,
      // Step 2: g = 4, v = 0.5
      0.3,
      // Step 3: g = -1, v = 0.15
      0.15,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("nesterov");
  }

  /** On this parabola g = θ, so the second step gives away where the gradient was taken. */
  @Property(tries = 50)
  void asks_for_the_gradient_where_momentum_is_about_to_take_it(
      @ForAll @Slope double start, @ForAll @Fraction double gamma, @ForAll @Fraction double rate) {
    Objective parabola = new Quadratic(new double[][] {{1}}, new double[] {0});
    Optimizer nesterov = new Nesterov(1, gamma);
    double[] theta = {start};
    nesterov.step(theta, parabola, rate);
    expectClose("θ after a first step on J = θ²/2", theta[0], start - rate * start);
    double ahead = theta[0] + gamma * (theta[0] - start);
    nesterov.step(theta, parabola, rate);
    expectClose("The point whose gradient step 2 used", (ahead - theta[0]) / rate, ahead);
  }

  @Property(tries = 30)
  void equals_the_Sutskever_form_even_as_the_rate_changes(
      @ForAll Bowl bowl, @ForAll @Fraction double gamma) {
    Optimizer yours = new Nesterov(bowl.dimension(), gamma);
    Optimizer theirs = Sutskever.nesterov(bowl.dimension(), gamma);
    double[] theta = bowl.start();
    double[] expected = bowl.start();
    for (int step = 1; step <= 10; step++) {
      yours.step(theta, bowl.objective(), 1.0 / step);
      theirs.step(expected, bowl.objective(), 1.0 / step);
      expectClose("θ after step " + step + ", at the rate 1/t", theta, expected);
    }
  }
}
