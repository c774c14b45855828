package descent.checks.constraints;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Lowest.SIX_DECIMALS;
import static descent.core.Vectors.dot;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Lowest;
import descent.checks.support.Point;
import descent.constraints.MirrorDescent;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class MirrorDescentTest extends Checks {
  @Test
  void chance_moves_towards_the_entry_with_the_lower_gradient() {
    // With η·g = [log 4, 0], a first entry of 0.1, 0.2 and 0.3 costs 0.507, 0.470 and 0.498.
    expectStep(new double[] {0.5, 0.5}, new double[] {Math.log(2), 0}, 2, new double[] {0.2, 0.8});
  }

  @Test
  void agrees_with_mpmath() {
    expectGolden("usual");
  }

  @Property(tries = 50)
  void no_other_chances_cost_less(
      @ForAll Point g, @ForAll @Rate double rate, @ForAll @Seed long seed) {
    double[] p = chances(g.length(), seed);
    Lowest.expectLowestChances(
        about("The step from p = %s should make η(g·x) + KL(x, p) least.", (Object) p),
        MirrorDescent.step(p.clone(), g.entries(), rate),
        g.length(),
        x -> rate * dot(g.entries(), x) + kl(x, p));
  }

  @Test
  void a_huge_gradient_does_not_overflow() {
    expectGolden("huge");
  }

  @Test
  void a_chance_of_0_stays_0_but_a_tiny_one_can_recover() {
    expectGolden("tiny");
  }

  /** The chances add up to 1, so this adds the same to the cost of every x. */
  @Property(tries = 30)
  void raising_every_entry_of_g_alike_changes_nothing(
      @ForAll Point g, @ForAll @Slope double slope, @ForAll @Seed long seed) {
    double[] p = chances(g.length(), seed);
    double[] raised = Arrays.stream(g.entries()).map(entry -> entry + 1000 * slope).toArray();
    Lowest.expectLowestChances(
        about("The step from p = %s, with η = 1 and g = %s", p, raised),
        MirrorDescent.step(p.clone(), raised.clone(), 1),
        g.length(),
        x -> dot(g.entries(), x) + kl(x, p));
  }

  private static double kl(double[] x, double[] p) {
    return IntStream.range(0, x.length)
        .filter(j -> x[j] > 0)
        .mapToDouble(j -> x[j] * Math.log(x[j] / p[j]))
        .sum();
  }

  private static double[] chances(int length, long seed) {
    return MathArrays.normalizeArray(
        random(seed).ints(length, 1, 10).asDoubleStream().toArray(), 1);
  }

  private static void expectGolden(String kind) {
    for (Golden golden : Golden.all("mirror-descent")) {
      if (golden.name().startsWith(kind)) {
        expectStep(
            golden.vector("p"), golden.vector("g"), golden.number("rate"), golden.vector("x"));
      }
    }
  }

  private static void expectStep(double[] p, double[] g, double rate, double[] expected) {
    double[][] given = {p.clone(), g.clone()};
    expectClose(
        about("The step from p = %s, with g = %s and η = %s", p, g, rate),
        MirrorDescent.step(given[0], given[1], rate),
        expected,
        SIX_DECIMALS);
    expectEqual("The caller's p and g after the step", given, new double[][] {p, g});
  }
}
