package descent.checks.curvature;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;

import descent.checks.support.Bowl;
import descent.checks.support.Checks;
import descent.checks.support.Expect;
import descent.checks.support.Golden;
import descent.checks.support.Runs;
import descent.checks.support.StandIns;
import descent.curvature.ConjugateGradient;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class ConjugateGradientTest extends Checks {
  @Test
  void each_step_is_that_of_SciPy() {
    double[][] a = {{1, 0}, {0, 3}};
    double[] b = {2, 2};
    // Step 1: d = [2, 2] and Ad = [2, 6], so α = 8/16, θ = [1, 1], r = [1, −1] and β = 2/8.
    // Step 2: d = [1.5, −0.5] and Ad = [1.5, −1.5], so α = 2/3 and θ = [2, 2/3].
    expectPath(a, b, new double[][] {{1, 1}, {2, 2.0 / 3}});
    for (Golden golden : Golden.all("conjugate-gradient")) {
      expectPath(golden.matrix("a"), golden.vector("b"), golden.matrix("path"));
    }
    expectToGoOnPastP();
  }

  @Property(tries = 30)
  void p_steps_solve_a_problem_of_p_parameters_with_p_products(@ForAll Bowl bowl) {
    RealMatrix a = StandIns.hessian(bowl.data());
    AtomicInteger products = new AtomicInteger();
    double[] theta =
        ConjugateGradient.solve(
            d -> {
              products.incrementAndGet();
              return a.operate(d);
            },
            a.operate(bowl.minimum()),
            bowl.dimension());
    expectClose(
        "θ after " + bowl.dimension() + " step(s), against (XᵀX)⁻¹Xᵀy", theta, bowl.minimum());
    expectAtMost(
        "The products with A in " + bowl.dimension() + " step(s)",
        products.get(),
        bowl.dimension());
  }

  @Property(tries = 20)
  void it_stops_once_the_answer_is_found(@ForAll Bowl bowl) {
    RealMatrix a = StandIns.hessian(bowl.data());
    double[] zeros = new double[bowl.dimension()];
    expectClose("θ for b = 0", ConjugateGradient.solve(a::operate, zeros.clone(), 3), zeros);
    expectClose(
        "θ when 500 steps are allowed",
        ConjugateGradient.solve(a::operate, a.operate(bowl.minimum()), 500),
        bowl.minimum());
    onEverySeed(
        () ->
            DoubleStream.of(0x1p-460, 1, 0x1p460)
                .forEach(ConjugateGradientTest::expectToStopByShare));
    onEverySeed(
        () -> DoubleStream.of(0x1p-60, 0x1p60).forEach(ConjugateGradientTest::expectToGoOnWith));
  }

  private static void expectPath(double[][] a, double[] b, double[][] path) {
    double[] given = b.clone();
    for (int steps = 1; steps <= path.length; steps++) {
      expectClose(
          about("%s, for A = %s and b = %s", Runs.thetaAfter(steps), a, b),
          ConjugateGradient.solve(MatrixUtils.createRealMatrix(a)::operate, given, steps),
          path[steps - 1],
          Expect.TOLERANCE * MathArrays.safeNorm(path[steps - 1]));
      expectEqual("b after the call", given, b);
    }
  }

  /** With curvatures from 1 to 2⁻³⁹, rounding makes 40 parameters take about a thousand steps. */
  static void expectToGoOnPastP() {
    double[] curvatures = IntStream.range(0, 40).mapToDouble(j -> Math.pow(2, -j)).toArray();
    UnaryOperator<double[]> timesA = d -> MathArrays.ebeMultiply(curvatures, d);
    double[] ones = DoubleStream.generate(() -> 1).limit(40).toArray();
    double[] theta = ConjugateGradient.solve(timesA, ones.clone(), 20_000);
    expectAtMost(
        "The length of b − Aθ when 20,000 steps are allowed, for b = [1, 1, …] and the 40 curvatures 1, 1/2, 1/4, …, which rounding makes take far more than 40 steps",
        MathArrays.distance(ones, timesA.apply(theta)),
        1e-6);
  }

  /** The first step leaves θ = b and r = [0, −b₁]. A second step, if there is one, halves θ₁. */
  static void expectToStopByShare(double size) {
    for (double share : new double[] {0x1p-49, 0x1p-50}) {
      double[] b = {size, size * share};
      boolean stops = share * share <= 1e-30;
      expectClose(
          about(
              "θ₁ for A = [[1, 0], [0, 2]] and b = %s, where one step leaves r·r = %s · b·b, so a second %s",
              b, share * share, stops ? "is not taken" : "is needed"),
          ConjugateGradient.solve(d -> new double[] {d[0], 2 * d[1]}, b.clone(), 2)[1],
          stops ? b[1] : b[1] / 2,
          Expect.TOLERANCE * b[1]);
    }
  }

  /** The bound is a share of b·b alone, so the size of A has no part in it. */
  private static void expectToGoOnWith(double curvature) {
    double[] theta =
        ConjugateGradient.solve(
            d -> new double[] {curvature * d[0], 2 * curvature * d[1]},
            new double[] {1, 0x1p-49},
            2);
    double expected = 0x1p-50 / curvature;
    expectClose(
        about(
            "θ₁ after 2 steps, for A = [[%s, 0], [0, %s]] and b = [1, %s]",
            curvature, 2 * curvature, 0x1p-49),
        theta[1],
        expected,
        Expect.TOLERANCE * expected);
  }
}
