package descent.checks.large;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Yours.yours;
import static descent.core.Vectors.dot;

import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Runs;
import descent.checks.support.SweepChecks;
import descent.core.Dataset;
import descent.core.Vectors;
import descent.large.Fista;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class FistaTest extends SweepChecks {
  @Test
  void a_proximal_step_descends_and_then_shrinks() {
    double[][] x = {{1, 1}, {-1, 1}};
    double[] y = {5, -1};
    // At u = [0, 0], Xᵀ(Xu − y) / N = [−3, −2], so with η = 0.5, z = [1.5, 1].
    // With α = 1, the weight shrinks by ηα = 0.5, and the intercept stays.
    expectProximalStep(new Fit(new double[] {0, 0}, Dataset.of(x, y)), 1, 0.5, new double[] {1, 1});
    Golden longer = Golden.of("fista", "longer");
    expectProximalStep(
        longer.fit(), longer.number("alpha"), longer.number("rate"), longer.matrix("path")[0]);
    expectStepTo(3, 0, 3);
    expectStepTo(3, 1, 2);
    expectStepTo(-0.25, 0, -0.25);
    expectStepTo(0, 0, 0);
  }

  @Test
  void each_step_is_taken_from_the_look_ahead_point() {
    for (Golden golden : Golden.all("fista")) {
      double[][] path = golden.matrix("path");
      for (int steps = 1; steps <= path.length; steps++) {
        expectClose(
            described(Runs.thetaAfter(steps), golden), fitted(golden, steps), path[steps - 1]);
      }
    }
    expectRepeatedRowsToChangeNothing((theta, data) -> Fista.fit(theta, data, 0.5, 0.0625, 3));
    expectTheSameStepsInOtherUnits();
  }

  @Test
  void it_ends_at_the_lasso_of_scikit_learn() {
    Golden golden = Golden.of("fista", "longer");
    expectClose(
        described("θ after 2000 steps", golden),
        fitted(golden, 2000),
        golden.vector("fitted"),
        1e-8);
  }

  /**
   * For η ≤ 1/L, the gap after k steps is at most 2‖start − minimum‖² / η(k + 1)². On this nearly
   * flat floor, proximal steps with no momentum would leave a gap several times as large.
   */
  @Property(tries = 10)
  void the_gap_closes_as_one_over_the_square_of_the_steps(@ForAll @Slope double start) {
    Dataset data = Dataset.of(new double[][] {{0.05, 1}, {-0.05, 1}}, new double[2]);
    double[] theta = {start, 0};
    Fista.fit(theta, data, 1e-6, 1, 300);
    double[] r = Vectors.residuals(theta, data);
    expectAtMost(
        "The loss after 300 steps, whose minimum is 0",
        dot(r, r) / 4 + 1e-6 * Math.abs(theta[0]),
        2 * start * start / (301 * 301));
  }

  static double[] fitted(Golden golden, int steps) {
    return golden
        .fit()
        .movedBy(
            (theta, data) ->
                Fista.fit(theta, data, golden.number("alpha"), golden.number("rate"), steps));
  }

  private static Supplier<String> described(String what, Golden golden) {
    return about(
        "%s, with α = %s, η = %s, %s",
        what, golden.text("alpha"), golden.text("rate"), golden.fit());
  }

  private static void expectProximalStep(Fit from, double alpha, double rate, double[] expected) {
    from.expectUntouchedBy(
        (u, data) ->
            expectClose(
                about("P(θ), with α = %s, η = %s, %s", alpha, rate, from),
                Fista.proximalStep(u, data, alpha, rate),
                expected));
  }

  /** The columns are empty or perpendicular, so at η = 1 the step comes to z from any u. */
  private static void expectStepTo(double z, double alpha, double shrunk) {
    Dataset data = Dataset.of(new double[][] {{0, 1, 1}, {0, -1, 1}}, new double[] {3 * z, z});
    for (double[] u : new double[][] {{0, -4, 7}, {0, 4, 7}, {0, z, 2 * z}}) {
      expectClose(
          about("P(θ), with α = %s, η = 1, %s", alpha, new Fit(u, data)),
          Fista.proximalStep(u.clone(), data, alpha, 1),
          new double[] {0, shrunk, 2 * z});
    }
  }

  private static void expectTheSameStepsInOtherUnits() {
    double[] plain = wide().movedBy((theta, data) -> Fista.fit(theta, data, 0.5, 0.0625, 5));
    double[] other =
        wide()
            .inUnits(0x1p-8, 0x1p16)
            .movedBy((theta, data) -> Fista.fit(theta, data, 0.5 * 0x1p8, 0.0625 * 0x1p16, 5));
    yours("θ after 5 steps", plain)
        .noting(
            about(
                "With α = 0.5, η = 0.0625, %s.\nThe other units are X / 2⁸, 2¹⁶y, 2²⁴θ, 2⁸α and 2¹⁶η.",
                wide()))
        .expectToMatch(yours("θ from other units", MathArrays.scale(0x1p-24, other)));
  }
}
