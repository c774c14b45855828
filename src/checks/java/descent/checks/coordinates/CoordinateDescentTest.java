package descent.checks.coordinates;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Yours.yours;

import descent.checks.support.Bowl;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.StandIns;
import descent.checks.support.SweepChecks;
import descent.coordinates.CoordinateDescent;
import descent.core.Dataset;
import descent.core.Objective;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CoordinateDescentTest extends SweepChecks {
  @Test
  void a_gradient_sweep_steps_in_each_coordinate_in_turn() {
    double[][] x = {{2, 1}, {0, 1}, {-1, 1}};
    double[] y = {7, 3, -1};
    // At θ = [0, 0], r = [−7, −3, 1]. Then x₀·r = −15, so δ = 0.25 · 2·15/3 = 2.5.
    // Now r = [−2, −3, −1.5] and x₁·r = −6.5, so δ = 0.25 · 2·6.5/3 = 13/12.
    expectSweep(
        new Fit(new double[] {0, 0}, Dataset.of(x, y)),
        " with η = 0.25",
        (theta, data) -> CoordinateDescent.gradientSweep(theta, data, 0.25),
        new double[] {2.5, 13.0 / 12});
    expectSweeps(
        Golden.others("coordinate-descent"),
        "gradient",
        (theta, data, with) -> CoordinateDescent.gradientSweep(theta, data, with.number("rate")));
    expectRepeatedRowsToChangeNothing(
        (theta, data) -> CoordinateDescent.gradientSweep(theta, data, 0.1));
    Fit gentle = new Fit(new double[1], Dataset.of(new double[][] {{0.25}}, new double[] {1}));
    expectClose(
        about("θ after one sweep with η = 4 from %s", gentle),
        gentle.movedBy((theta, data) -> CoordinateDescent.gradientSweep(theta, data, 4)),
        new double[] {2});
  }

  @Test
  void an_exact_sweep_copes_with_unscaled_and_empty_columns() {
    expectSweeps(
        Golden.all("coordinate-descent"),
        "exact",
        (theta, data, with) -> CoordinateDescent.exactSweep(theta, data));
    expectRepeatedRowsToChangeNothing(CoordinateDescent::exactSweep);
  }

  @Property
  void an_exact_sweep_never_raises_the_loss_and_ends_level_in_the_last_coordinate(@ForAll Fit fit) {
    double[] theta = fit.theta();
    CoordinateDescent.exactSweep(theta, fit.data());
    Objective mse = StandIns.SQUARED_ERROR.on(fit.data());
    expectAtMost("The MSE after a sweep", mse.value(theta), mse.value(fit.theta()));
    expectClose("The last coordinate's slope", mse.gradient(theta)[theta.length - 1], 0, 1e-8);
  }

  @Property(tries = 20)
  void exact_sweeps_reach_the_closed_form_however_the_columns_are_scaled(
      @ForAll Bowl bowl, @ForAll @IntRange(min = -8, max = 4) int powerOfTen) {
    Dataset data = bowl.data();
    double scale = Math.pow(10, powerOfTen);
    Arrays.stream(data.x()).forEach(row -> row[0] *= scale);
    double[] theta = new double[bowl.dimension()];
    for (int sweep = 0; sweep < 100; sweep++) {
      CoordinateDescent.exactSweep(theta, data);
    }
    theta[0] *= scale;
    expectClose("θ after 100 sweeps, with the scaling undone", theta, bowl.minimum(), 1e-8);
  }

  @Property(tries = 20)
  void gradient_sweeps_at_a_rate_below_2_over_L_descend_to_the_closed_form(
      @ForAll Bowl bowl, @ForAll @Fraction double extra) {
    double[] theta = bowl.start();
    Dataset data = bowl.data();
    for (int sweep = 1; sweep <= 200; sweep++) {
      double before = bowl.objective().value(theta);
      CoordinateDescent.gradientSweep(theta, data, 0.5 + extra);
      yours("loss after a sweep", bowl.objective().value(theta))
          .expectAtMost(yours("loss before it", before));
    }
    expectClose("θ after 200 sweeps", theta, bowl.minimum(), 1e-8);
  }
}
