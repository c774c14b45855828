package descent.checks.curvature;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Yours.yours;

import descent.checks.support.Bowl;
import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.GoldenRun;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Quadratic;
import descent.checks.support.StandIns;
import descent.checks.support.Walk;
import descent.curvature.Lbfgs;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LbfgsTest extends Checks {
  @Test
  void the_direction_is_right_with_no_pair_with_one_and_with_more_than_it_can_remember() {
    Lbfgs lbfgs = new Lbfgs(2);
    double[] g = {4, -2, 1};
    // With no pair, d = g.
    expectDirection(lbfgs, new double[0][], new double[0][], g, new double[] {4, -2, 1});
    double[][] s = {{1, 0, 0}};
    double[][] y = {{2, 1, 0}};
    // s·y = 2 and a = 4/2, so d = g − 2y = [0, −4, 1].
    // γ = 2/5 makes that [0, −1.6, 0.4]. Then y·d = −1.6, so (2 + 1.6/2)s is added.
    expectDirection(lbfgs, s, y, g, new double[] {2.8, -1.6, 0.4});
    // The oracle's pairs begin with that one.
    Golden golden = Golden.of("lbfgs", "pairs");
    for (int count = 2; count <= golden.matrix("s").length; count++) {
      expectDirection(
          lbfgs,
          Arrays.copyOf(golden.matrix("s"), count),
          Arrays.copyOf(golden.matrix("y"), count),
          g,
          golden.matrix("directions")[count]);
    }
    yours("d with 2 parameters", afterFivePairs(2))
        .noting(about("After 5 pairs, with a memory of 4:"))
        .expectToMatch(yours("d with 4 more that are always 0", afterFivePairs(6)));
  }

  @Test
  void a_pair_counts_only_if_it_curves_upwards() {
    for (double curve : new double[] {-1, 0, 1e-20}) {
      Lbfgs lbfgs = new Lbfgs(1);
      lbfgs.remember(new double[] {1}, new double[] {4});
      lbfgs.remember(new double[] {1}, new double[] {curve});
      expectClose(
          "d for g = 8, after the pair s = 1, y = 4 and then s = 1, y = " + curve,
          lbfgs.direction(new double[] {8}),
          new double[] {2});
    }
    expectTheSameBoundWithMorePairs();
  }

  /** This is what makes it an estimate of H⁻¹, as y = Hs on a quadratic. */
  @Property(tries = 30)
  void the_newest_y_gives_back_its_s(@ForAll Bowl bowl, @ForAll @Seed long seed) {
    Lbfgs lbfgs = new Lbfgs(3);
    Random random = random(seed);
    for (int k = 0; k < 5; k++) {
      double[] s = random.doubles(bowl.dimension(), 0.1, 1).toArray();
      double[] y = StandIns.hessian(bowl.data()).operate(s);
      lbfgs.remember(s.clone(), y.clone());
      expectClose("The direction for the newest y, against its s", lbfgs.direction(y), s);
    }
  }

  @Test
  void takes_the_steps_of_PyTorch() {
    for (String name : List.of("worked", "skipping", "long")) {
      Golden golden = Golden.of("lbfgs", name);
      new GoldenRun(golden)
          .expectFollowedBy(
              new Lbfgs(golden.count("memory")), "a memory of " + golden.count("memory"));
    }
    Walk.of(new Lbfgs(1), Gradients.of(3), 4).expectFalls((t, j) -> 12);
  }

  /** A line search may move θ between two steps, so s is not always the last step. */
  @Property(tries = 20)
  void in_one_dimension_the_second_step_is_newtons_wherever_theta_has_gone(
      @ForAll @Rate double curvature, @ForAll @Slope double moved) {
    Lbfgs lbfgs = new Lbfgs(5);
    double[] theta = {10};
    lbfgs.step(theta, Quadratic.along(curvature), 0.1);
    theta[0] = moved;
    lbfgs.step(theta, Quadratic.along(curvature), 1);
    expectClose("θ after a second step at η = 1, where the minimum is 0", theta[0], 0);
  }

  /** Adds the last of these pairs to those that it has been given, and then expects d. */
  private static void expectDirection(
      Lbfgs lbfgs, double[][] s, double[][] y, double[] g, double[] expected) {
    int count = s.length;
    if (count > 0) {
      lbfgs.remember(s[count - 1].clone(), y[count - 1].clone());
    }
    double[] given = g.clone();
    expectClose(
        about(
            "%s, for g = %s and a memory of 2, after s = %s and y = %s",
            count == 0
                ? "d with no pair"
                : "d is right after " + (count - 1) + " pair(s), but not after " + count,
            g,
            s,
            y),
        lbfgs.direction(given),
        expected);
    expectEqual("g after the call", given, g);
  }

  /** Returns the first two entries of d. Any further parameters take no part. */
  private static double[] afterFivePairs(int dimension) {
    Lbfgs lbfgs = new Lbfgs(4);
    for (int k = 1; k <= 5; k++) {
      lbfgs.remember(
          Arrays.copyOf(new double[] {1, k - 2}, dimension),
          Arrays.copyOf(new double[] {6 - k, 0.5 * k}, dimension));
    }
    return Arrays.copyOf(lbfgs.direction(Arrays.copyOf(new double[] {3, -1}, dimension)), 2);
  }

  /** The bound on s·y depends neither on the memory, nor on the pairs, nor on their length. */
  private static void expectTheSameBoundWithMorePairs() {
    for (double curve : new double[] {0.75e-20, 1.25e-20}) {
      Lbfgs lbfgs = new Lbfgs(3);
      lbfgs.remember(new double[] {1, 0}, new double[] {4, 0});
      lbfgs.remember(new double[] {1, 0}, new double[] {4, 0});
      lbfgs.remember(new double[] {1, 0}, new double[] {curve, 0});
      expectClose(
          "d₀ for g = [8, 0] and a memory of 3, after s = [1, 0], y = [4, 0] twice and then s = [1, 0], y = ["
              + curve
              + ", 0]",
          lbfgs.direction(new double[] {8, 0})[0],
          curve > 1e-20 ? 8 / curve : 2);
    }
  }
}
