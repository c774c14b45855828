package descent.checks.optimizers;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Bowl;
import descent.checks.support.BriefRuleChecks;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Laws;
import descent.checks.support.Valley;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.optimizers.Sgd;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class SgdTest extends BriefRuleChecks implements Laws.OfPlainDescent {
  SgdTest() {
    super(
        """
        θ ← θ − ηg
        """);
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Sgd();
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {};
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1
      0.8,
      // Step 2
      0.4,
      // Step 3
      0.5,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("sgd");
  }

  @Property
  void a_step_depends_on_this_gradient_and_rate_alone(
      @ForAll Gradients g, @ForAll @Rate double rate) {
    Walk.of(new Sgd(), g, step -> rate / step).expectFalls((t, j) -> rate / t * g.at(t, j));
  }

  @Property(tries = 50)
  void any_rate_below_2_over_L_lowers_the_loss_at_every_step(
      @ForAll Valley loss, @ForAll @Fraction double shareOfLimit) {
    expectEveryStepToDescend(loss, 2 * shareOfLimit);
  }

  @Property(tries = 30)
  void any_rate_above_2_over_L_overshoots_further_at_every_step(
      @ForAll Bowl bowl, @ForAll @Rate double excess) {
    Optimizer sgd = new Sgd();
    double[] theta = bowl.upTheSteepestWall();
    for (int step = 1; step <= 5; step++) {
      sgd.step(theta, bowl.objective(), 2 + excess);
      double distance = MathArrays.distance(theta, bowl.minimum());
      expectClose(
          "The distance to the minimum after step " + step, distance, Math.pow(1 + excess, step));
    }
  }
}
