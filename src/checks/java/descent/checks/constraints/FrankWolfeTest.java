package descent.checks.constraints;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.core.Vectors.dot;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.Lowest;
import descent.checks.support.Numbers;
import descent.checks.support.Point;
import descent.checks.support.Quadratic;
import descent.checks.support.StandIns;
import descent.checks.support.Valley;
import descent.constraints.FrankWolfe;
import descent.core.Objective;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class FrankWolfeTest extends Checks {
  @Test
  void the_corner_is_where_the_plane_is_lowest() {
    // At the corners [2, 0], [−2, 0], [0, 2] and [0, −2], g·s is 3, −3, −7 and 7.
    expectClose(
        "The corner for g = [1.5, −3.5] and a radius of 2",
        FrankWolfe.corner(new double[] {1.5, -3.5}, 2),
        new double[] {0, 2},
        1e-6);
    // At a loss's bottom the plane is level, so any point of the ball is as low as any other.
    expectInside("corner for g = [0, 0]", FrankWolfe.corner(new double[2], 2), 2, 2);
    for (Golden golden : Golden.all("frank-wolfe")) {
      expectClose(
          "The corner" + golden.describe("g", "radius"),
          FrankWolfe.corner(golden.vector("g"), golden.number("radius")),
          golden.vector("corner"),
          1e-6);
    }
  }

  @Test
  void the_gap_agrees_with_a_linear_program_in_scipy() {
    for (Golden golden : Golden.all("frank-wolfe")) {
      expectClose(
          "The gap" + golden.describe("theta", "g", "radius"),
          FrankWolfe.gap(golden.vector("theta"), golden.vector("g"), golden.number("radius")),
          golden.number("gap"),
          1e-6);
    }
  }

  /** Where several points tie, any of them will do. */
  @Property(tries = 50)
  void the_plane_is_no_lower_anywhere_else_in_the_ball(
      @ForAll Point g, @ForAll @Rate double radius) {
    double[] given = g.entries();
    double[] s = FrankWolfe.corner(given, radius);
    expectEqual("The caller's g after corner", given, g.entries());
    expectInside("corner", s, g.length(), radius);
    Lowest.expectLowest(
        () -> "The corner should make g·s least.",
        s,
        point -> dot(g.entries(), point),
        Lowest.around(new double[g.length()], radius));
  }

  /** A flat loss is its own tangent plane, so there the gap is the whole truth. */
  @Property(tries = 50)
  void on_a_flat_loss_the_gap_is_exactly_what_is_left_to_gain(
      @ForAll Point g, @ForAll @Seed long seed) {
    double[] theta = random(seed).doubles(g.length(), -0.5, 0.5).toArray();
    expectClose(
        about("The gap at θ = %s, for a radius of 3", (Object) theta),
        FrankWolfe.gap(theta.clone(), g.entries(), 3),
        mostToGain(theta, g.entries(), 3),
        1e-6);
  }

  /** The bowl's bottom is at [0.9, 0.7], so the ball's best point is [0.6, 0.4], on an edge. */
  @Test
  void minimize_finds_a_point_between_two_corners() {
    Quadratic loss = new Quadratic(new double[][] {{1, 0}, {0, 1}}, new double[] {-0.9, -0.7});
    expectCertified(
        "On J = ‖θ − [0.9, 0.7]‖² / 2, with a radius of 1 and a tolerance of 0.05,\n",
        loss,
        2,
        1,
        0.05);
  }

  @Test
  void minimize_comes_within_the_tolerance_of_the_least_loss_that_scipy_finds() {
    for (Golden golden : Golden.all("frank-wolfe")) {
      Quadratic loss = new Quadratic(golden.matrix("a"), golden.vector("g"));
      double tolerance = golden.number("tolerance");
      String problem =
          "On J = ½θ·Aθ + g·θ" + golden.describe("a", "g", "radius", "tolerance") + ",\n";
      double[] theta =
          expectCertified(problem, loss, loss.slope().length, golden.number("radius"), tolerance);
      expectAtMost(
          problem + "the loss at your result",
          loss.value(theta),
          golden.number("least") + tolerance);
    }
  }

  @Property(tries = 20)
  void minimize_stays_in_the_ball_and_stops_only_when_the_gap_is_small(
      @ForAll Valley loss, @ForAll @Rate double radius) {
    expectCertified("With a tolerance of 0.005, ", loss, loss.dimension(), radius, 0.005);
  }

  private static double[] expectCertified(
      String problem, Objective loss, int dimension, double radius, double tolerance) {
    double[] theta =
        FrankWolfe.minimize(StandIns.rationed(loss, 50_000, 50_000), dimension, radius, tolerance);
    expectInside("minimize", theta, dimension, radius);
    expectAtMost(
        problem + "the gap at your result " + Numbers.show(theta),
        mostToGain(theta, loss.gradient(theta), radius),
        tolerance);
    return theta;
  }

  private static void expectInside(String method, double[] point, int dimension, double radius) {
    Lowest.expectPoint(() -> "The result of " + method, point, dimension);
    expectAtMost(
        "Σ|θⱼ| of what " + method + " returns, " + Numbers.show(point),
        Arrays.stream(point).map(Math::abs).sum(),
        radius + 1e-6);
  }

  private static double mostToGain(double[] theta, double[] g, double radius) {
    return Lowest.around(new double[g.length], radius).stream()
        .mapToDouble(s -> -dot(g, MathArrays.ebeSubtract(s, theta)))
        .max()
        .orElseThrow();
  }
}
