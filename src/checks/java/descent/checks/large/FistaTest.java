package descent.checks.large;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.core.Vectors.dot;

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
import org.junit.jupiter.api.Test;

class FistaTest extends SweepChecks {
  @Test
  void a_proximal_step_descends_and_then_shrinks() {
    for (Golden golden : Golden.all("fista")) {
      golden
          .fit()
          .expectUntouchedBy(
              (u, data) ->
                  expectClose(
                      described("P(θ)", golden),
                      Fista.proximalStep(u, data, golden.number("alpha"), golden.number("rate")),
                      golden.matrix("path")[0]));
    }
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
}
