package descent.checks.curvature;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Expect.expectThat;
import static descent.core.Vectors.dot;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Quadratic;
import descent.checks.support.Rosenbrock;
import descent.checks.support.Valley;
import descent.core.Objective;
import descent.curvature.LineSearch;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class LineSearchTest extends Checks {
  @Test
  void halves_the_rate_until_the_condition_holds_even_if_only_just() {
    // J = 0.5 and g·d = −1 at the start, so the rates 8, 4, 2 and 1 must bring J down to
    // −3.5, −1.5, −0.5 and 0. They bring it to 24.5, 4.5, 0.5 and 0, so 1 only just passes.
    expectClose(
        "The rate on J = θ²/2 from θ = 1, with d = −1, a first rate of 8 and c = 0.5",
        LineSearch.backtrack(new double[] {1}, Quadratic.along(1), new double[] {-1}, 8, 0.5),
        1);
    // The same bowl, moved along θ and lowered, so that every loss is negative.
    Objective moved = new Quadratic(new double[][] {{1}}, new double[] {-20});
    for (double first : new double[] {8, 2, 0.25}) {
      expectClose(
          about(
              "The rate on J = θ²/2 − 20θ from θ = 21, with d = −1, a first rate of %s and c = 0.5",
              first),
          LineSearch.backtrack(new double[] {21}, moved, new double[] {-1}, first, 0.5),
          Math.min(first, 1));
    }
    for (double first : new double[] {0.1875, 0.75}) {
      expectClose(
          about(
              "The rate on J = 4θ·θ from θ = [1, 1, 1], with d = −g, a first rate of %s and c = 0.5",
              first),
          LineSearch.backtrack(
              new double[] {1, 1, 1},
              Quadratic.along(8, 8, 8),
              new double[] {-8, -8, -8},
              first,
              0.5),
          0.09375);
    }
  }

  @Test
  void agrees_with_optax_on_rosenbrocks_valley() {
    for (Golden golden : Golden.all("line-search")) {
      double[] theta = golden.vector("theta");
      double[] direction = golden.vector("direction");
      expectClose(
          about(
              "The rate from θ = %s along d = %s, with a first rate of %s and c = %s",
              theta.clone(), direction.clone(), golden.text("first"), golden.text("c")),
          LineSearch.backtrack(
              theta, new Rosenbrock(), direction, golden.number("first"), golden.number("c")),
          golden.number("rate"));
      expectEqual("θ after the search", theta, golden.vector("theta"));
      expectEqual("d after the search", direction, golden.vector("direction"));
    }
  }

  @Test
  void backs_away_from_a_loss_of_NaN() {
    expectClose("The rate from 8, where the loss is NaN beyond 3", behindAFence(3, 8), 2);
  }

  @Test
  void makes_50_tries_and_then_returns_0() {
    expectClose("The rate when only the 50th try is not NaN", behindAFence(1, 0x1p49), 1);
    expectClose("The rate when only a 51st try would not be NaN", behindAFence(1, 0x1p50), 0);
    expectClose("The rate when only a 61st try would not be NaN", behindAFence(1, 0x1p60, 3), 0);
  }

  /** With L = 1, any rate up to 2(1 − c) passes, so halving never ends below 1 − c. */
  @Property(tries = 50)
  void the_rate_is_never_needlessly_small_and_the_loss_falls(
      @ForAll Valley loss, @ForAll @Fraction double c) {
    double[] theta = new double[loss.dimension()];
    double[] downhill = MathArrays.scale(-1, loss.gradient(theta));
    double rate = LineSearch.backtrack(theta, loss, downhill, 1000, c);
    // So near a minimum, rounding decides the comparison.
    expectThat(
        rate >= 1 - c || MathArrays.safeNorm(downhill) < 1e-5,
        "Your rate is %s, though every rate up to %s passes.",
        rate,
        2 * (1 - c));
    expectAtMost(
        "The loss at your rate",
        loss.value(MathArrays.scale(rate, downhill)),
        loss.value(theta) - c * rate * dot(downhill, downhill));
  }

  static double behindAFence(double fence, double firstRate) {
    return behindAFence(fence, firstRate, 0);
  }

  /** Searches down the slope J = level − θ, which is NaN past the fence. */
  private static double behindAFence(double fence, double firstRate, double level) {
    Objective slope =
        new Objective() {
          @Override
          public double value(double[] theta) {
            return theta[0] > fence ? Double.NaN : level - theta[0];
          }

          @Override
          public double[] gradient(double[] theta) {
            return new double[] {-1};
          }
        };
    return LineSearch.backtrack(new double[1], slope, new double[] {1}, firstRate, 0.5);
  }
}
