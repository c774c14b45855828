package descent.checks.deriving;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Lowest.SIX_DECIMALS;
import static descent.checks.support.Lowest.expectLowest;
import static descent.core.Vectors.dot;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Lowest;
import descent.checks.support.Point;
import descent.deriving.Prox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class ProxTest extends Checks {
  @Test
  void the_l1_step_weighs_nearness_against_size() {
    // At v = 3 and t = 0.75, x = 3, 2.25 and 1.5 cost 2.25, 1.97 and 2.25.
    expectClose(
        "l1 of v = [3], with t = 0.75",
        Prox.l1(new double[] {3}, 0.75),
        new double[] {2.25},
        SIX_DECIMALS);
    expectGolden("l1", (v, golden) -> Prox.l1(v, golden.number("t")));
  }

  @Test
  void the_squared_step_agrees_with_scikit_learn() {
    expectGolden("squaredL2", (v, golden) -> Prox.squaredL2(v, golden.number("t")));
  }

  @Test
  void the_group_step_agrees_with_scikit_learn() {
    expectGolden("groups", (v, golden) -> Prox.groups(v, golden.number("t"), golden.count("size")));
  }

  @Property(tries = 50)
  void no_point_costs_less_than_the_l1_step(@ForAll Point v, @ForAll @Rate double t) {
    expectLeastCost("l1", Prox.l1(v.entries(), t), v.entries(), x -> t * sumOfLengths(x, 1));
  }

  @Property(tries = 50)
  void no_point_costs_less_than_the_squared_step(@ForAll Point v, @ForAll @Rate double t) {
    expectLeastCost(
        "squaredL2", Prox.squaredL2(v.entries(), t), v.entries(), x -> t * dot(x, x) / 2);
  }

  @Property(tries = 50)
  void no_point_costs_less_than_the_group_step(@ForAll Point v, @ForAll @Rate double t) {
    for (int size :
        IntStream.rangeClosed(1, v.length()).filter(k -> v.length() % k == 0).toArray()) {
      expectLeastCost(
          "groups of " + size,
          Prox.groups(v.entries(), t, size),
          v.entries(),
          x -> t * sumOfLengths(x, size));
    }
  }

  private static void expectGolden(String method, BiFunction<double[], Golden, double[]> prox) {
    for (Golden golden : Golden.all("prox")) {
      double[] v = golden.vector("v");
      String size = method.equals("groups") ? " and size = " + golden.count("size") : "";
      double[] x = prox.apply(v, golden);
      expectEqual("The caller's v after " + method, v, golden.vector("v"));
      expectClose(
          about("%s of v = %s, with t = %s%s", method, v, golden.number("t"), size),
          x,
          golden.vector(method),
          SIX_DECIMALS);
    }
  }

  private static void expectLeastCost(
      String method, double[] yours, double[] v, ToDoubleFunction<double[]> penalty) {
    Lowest.expectPoint(() -> "The result of " + method, yours, v.length);
    List<double[]> others = new ArrayList<>(List.of(v, new double[v.length]));
    others.addAll(Lowest.around(yours, 1));
    expectLowest(
        () -> "The result of " + method + " should make ½‖x − v‖² + t·R(x) least.",
        yours,
        x -> Math.pow(MathArrays.distance(x, v), 2) / 2 + penalty.applyAsDouble(x),
        others);
  }

  private static double sumOfLengths(double[] x, int size) {
    return IntStream.range(0, x.length / size)
        .mapToDouble(k -> MathArrays.safeNorm(Arrays.copyOfRange(x, k * size, (k + 1) * size)))
        .sum();
  }
}
