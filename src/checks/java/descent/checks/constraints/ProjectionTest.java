package descent.checks.constraints;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Expect.expectThat;
import static descent.checks.support.Lowest.SIX_DECIMALS;
import static descent.checks.support.Lowest.expectLowest;
import static descent.core.Vectors.dot;

import descent.checks.support.Bowl;
import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.Lowest;
import descent.checks.support.Numbers;
import descent.checks.support.Point;
import descent.checks.support.Quadratic;
import descent.checks.support.StandIns;
import descent.constraints.Projection;
import descent.core.Objective;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class ProjectionTest extends Checks {
  @Test
  void the_nearest_point_of_a_box() {
    // The box is [0, 1] × [2, 5]. v is level with it, and 2 to its right.
    expectClose(
        "box of v = [3, 4], from [0, 2] to [1, 5]",
        Projection.box(new double[] {3, 4}, new double[] {0, 2}, new double[] {1, 5}),
        new double[] {1, 4},
        SIX_DECIMALS);
    expectGolden(
        "box",
        (v, golden) -> Projection.box(v, golden.vector("low"), golden.vector("high")),
        "low",
        "high");
  }

  @Test
  void the_nearest_point_of_a_ball() {
    expectGolden(
        "ball",
        (v, golden) -> Projection.ball(v, golden.vector("centre"), golden.number("radius")),
        "centre",
        "radius");
  }

  @Test
  void the_nearest_point_of_the_simplex() {
    expectGolden("simplex", (v, golden) -> Projection.simplex(v));
  }

  @Property(tries = 50)
  void no_point_of_a_box_is_nearer(@ForAll Point v, @ForAll @Seed long seed) {
    Random random = random(seed);
    double[] low = random.ints(v.length(), -3, 2).asDoubleStream().toArray();
    double[] high = Arrays.stream(low).map(from -> from + random.nextInt(4)).toArray();
    Supplier<String> what = about("The nearest point of the box from %s to %s", low, high);
    double[] x = Projection.box(v.entries(), low.clone(), high.clone());
    Lowest.expectPoint(what, x, v.length());
    List<double[]> walls = new ArrayList<>();
    for (int j = 0; j < v.length(); j++) {
      expectThat(
          x[j] > low[j] - SIX_DECIMALS && x[j] < high[j] + SIX_DECIMALS,
          "%s is not %s, which is outside it.",
          what.get(),
          x);
      for (double wall : new double[] {low[j], high[j]}) {
        walls.add(x.clone());
        walls.get(walls.size() - 1)[j] = wall;
      }
    }
    expectLowest(what, x, point -> MathArrays.distance(point, v.entries()), walls);
  }

  /** Any way from v into the ball is at least v's distance from the centre, less the radius. */
  @Property(tries = 50)
  void no_point_of_a_ball_is_nearer(
      @ForAll Point v, @ForAll @Rate double radius, @ForAll @Seed long seed) {
    double[] centre = random(seed).ints(v.length(), -1, 2).asDoubleStream().toArray();
    Supplier<String> what = about("The nearest point of the ball around %s", (Object) centre);
    double[] x = Projection.ball(v.entries(), centre.clone(), radius);
    Lowest.expectPoint(what, x, v.length());
    String found = what.get() + ", you say, is " + Numbers.show(x) + ".\n";
    expectAtMost(
        found + "Its distance from the centre", MathArrays.distance(x, centre), radius + 1e-5);
    expectClose(
        found + "Its distance from v",
        MathArrays.distance(x, v.entries()),
        Math.max(0, MathArrays.distance(v.entries(), centre) - radius),
        1e-5);
  }

  @Property(tries = 50)
  void no_point_of_the_simplex_is_nearer(@ForAll Point numbers, @ForAll @Fraction double scale) {
    double[] v = MathArrays.scale(scale, numbers.entries());
    Lowest.expectLowestChances(
        about("The point of the simplex that is nearest to %s", (Object) v),
        Projection.simplex(v.clone()),
        v.length,
        x -> MathArrays.distance(x, v));
  }

  /** The set is all that lies on one side of a plane, which passes through the start. */
  @Property(tries = 20)
  void minimize_finds_the_least_loss_within_the_set(@ForAll Bowl bowl, @ForAll @Seed long seed) {
    onEverySeed(() -> Golden.all("projection").forEach(ProjectionTest::expectMinimum));
    double[] normal = random(seed).doubles(bowl.dimension(), -1, 1).toArray();
    UnaryOperator<double[]> nearest = below(normal, dot(normal, bowl.start()));
    double[] x = minimize(bowl.start(), bowl.objective(), nearest, 1);
    Lowest.expectPoint(() -> "The result of minimize", x, bowl.dimension());
    expectClose(
        "The set's nearest point to your result, which should be in it", x, nearest.apply(x), 1e-5);
    expectLowest(
        () -> "The least loss within the set",
        x,
        bowl.objective()::value,
        Lowest.around(x, 1).stream().map(nearest).toList());
  }

  private static void expectMinimum(Golden golden) {
    if (golden.has("minimum")) {
      Quadratic loss = new Quadratic(golden.matrix("a"), golden.vector("b"));
      double[] normal = golden.vector("normal");
      expectClose(
          about(
              "The least of ½θ·Aθ + b·θ with %s·θ ≤ 0, for A = %s and b = %s",
              normal, loss.curvature(), loss.slope()),
          minimize(new double[normal.length], loss, below(normal, 0), golden.number("rate")),
          golden.vector("minimum"),
          SIX_DECIMALS);
    }
  }

  private static double[] minimize(
      double[] start, Objective loss, UnaryOperator<double[]> nearest, double rate) {
    double[] given = start.clone();
    double[] x =
        Projection.minimize(given, StandIns.rationed(loss, 10_000, 200), nearest, rate, 200);
    expectEqual("The caller's start after minimize", given, start);
    return x;
  }

  private static UnaryOperator<double[]> below(double[] normal, double level) {
    return v ->
        MathArrays.ebeSubtract(
            v, MathArrays.scale(Math.max(0, dot(normal, v) - level) / dot(normal, normal), normal));
  }

  private static void expectGolden(
      String set, BiFunction<double[], Golden, double[]> project, String... given) {
    for (Golden golden : Golden.all("projection").stream().filter(each -> each.has(set)).toList()) {
      double[] v = golden.vector("v");
      double[] x = project.apply(v, golden);
      expectEqual("The caller's v after " + set, v, golden.vector("v"));
      expectClose(
          about("%s of v = %s%s", set, v, golden.describe(given)),
          x,
          golden.vector(set),
          SIX_DECIMALS);
    }
  }
}
