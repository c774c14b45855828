package descent.checks.modern;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;

import descent.checks.support.Checks;
import descent.checks.support.Expect;
import descent.checks.support.Golden;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Rosenbrock;
import descent.checks.support.Runs;
import descent.checks.support.Valley;
import descent.core.Objective;
import descent.modern.Clipping;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class ClippingTest extends Checks {
  @Test
  void long_short_and_zero_gradients_come_out_as_in_optax() {
    // ‖g‖ = √(36 + 64) = 10, which is over the limit of 5, so g is multiplied by 5/10.
    expectClipped(new double[] {6, -8}, 5, new double[] {3, -4});
    for (Golden golden : Golden.all("clipping")) {
      expectClipped(golden.vector("gradient"), golden.number("limit"), golden.vector("clipped"));
    }
  }

  @Property(tries = 30)
  void the_value_is_the_inner_one(@ForAll Valley loss) {
    double[] theta = Runs.evenly(1, 2, loss.dimension() + 1);
    double[] at = Arrays.copyOf(theta, loss.dimension());
    expectClose("The value", new Clipping(loss, 0.01).value(at), loss.value(at));
    onEverySeed(ClippingTest::expectANegativeValueAndThetaKept);
  }

  @Property
  void the_direction_stays_and_the_length_is_at_most_the_limit(
      @ForAll Gradients gradients, @ForAll @Rate double limit) {
    double[] g = gradients.script()[0];
    g[0] += 0.25;
    double[] yours = clipped(g, limit);
    double length = MathArrays.safeNorm(g);
    expectClose("The length", MathArrays.safeNorm(yours), Math.min(length, limit));
    expectClose(
        "The direction",
        MathArrays.scale(1 / MathArrays.safeNorm(yours), yours),
        MathArrays.scale(1 / length, g));
  }

  /** Without clipping, the first step would be over 200 long, and the run would overflow. */
  @Test
  void plain_descent_survives_the_wall_of_rosenbrocks_valley() {
    Objective loss = new Clipping(new Rosenbrock(), 0.01);
    double[] theta = Runs.last(Runs.descend(loss, Rosenbrock.start(), 200, 1));
    expectAtMost(
        "The loss after 200 steps at η = 1, which began at 24.2", new Rosenbrock().value(theta), 5);
  }

  private static void expectClipped(double[] g, double limit, double[] expected) {
    expectClose(
        about(
            "The gradient %s, which is %s the limit of %s",
            g, MathArrays.safeNorm(g) > limit ? "over" : "within", limit),
        clipped(g, limit),
        expected,
        Expect.TOLERANCE * MathArrays.safeNorm(expected));
  }

  private static double[] clipped(double[] g, double limit) {
    return new Clipping(new Gradients(new double[][] {g}).objective(1), limit)
        .gradient(new double[g.length]);
  }

  private static void expectANegativeValueAndThetaKept() {
    Objective clipped = new Clipping(Gradients.of(-3).objective(1), 1);
    double[] theta = {2};
    expectClose("The value of J = −3θ at θ = 2, with a limit of 1", clipped.value(theta), -6);
    clipped.gradient(theta);
    expectEqual("The caller's θ after the calls", theta, new double[] {2});
  }
}
