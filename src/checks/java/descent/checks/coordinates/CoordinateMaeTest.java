package descent.checks.coordinates;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Yours.yours;

import descent.checks.support.Expect;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Simplex;
import descent.checks.support.StandIns;
import descent.checks.support.SweepChecks;
import descent.coordinates.CoordinateMae;
import descent.core.Dataset;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CoordinateMaeTest extends SweepChecks {
  @Test
  void the_weighted_median_is_the_first_value_to_reach_half_the_weight() {
    // In order, the values 1, 4, 7 bring the weight to 1, 2, 3. Half of it, 1.5, is reached at 4.
    expectMedian(new double[] {7, 1, 4}, new double[] {1, 1, 1}, 4);
    // Here they bring it to 1, 3, 8. Half of it, 4, is reached only at 7.
    expectMedian(new double[] {7, 1, 4}, new double[] {5, 1, 2}, 7);
    expectMedian(new double[] {7, -1, 4, 2}, new double[] {0.25, 0.5, 0.75, 0.5}, 2);
    expectMedian(new double[] {3}, new double[] {2}, 3);
    for (double unit : new double[] {0x1p-240, 0x1p240}) {
      expectMedian(
          new double[] {7 * unit, unit, 4 * unit}, new double[] {unit, unit, unit}, 4 * unit);
    }
  }

  @Test
  void a_sweep_takes_each_coordinate_to_its_minimum() {
    explained(
        () ->
            expectSweeps(
                Golden.all("coordinate-mae"),
                "swept",
                (theta, data, with) -> CoordinateMae.sweep(theta, data)),
        () -> {
          expectOneColumn(new double[][] {{-2}}, new double[] {3}, -1.5);
          expectOneColumn(new double[][] {{-5}, {1}, {1}}, new double[] {-5, 2, 3}, 1);
        });
    expectRepeatedRowsToChangeNothing(CoordinateMae::sweep);
    Fit empty = new Fit(new double[2], Dataset.of(new double[][] {{0, 1}}, new double[] {3}));
    expectClose(
        about("θ after one sweep from %s", empty),
        empty.movedBy(CoordinateMae::sweep),
        new double[] {0, 3});
    // Every move from the one target to the other is as good, and the lesson takes the smallest.
    expectOneColumn(new double[][] {{1}, {1}}, new double[] {3, 1}, 1);
  }

  /** The crease θ₀ = θ₁ leads down to the minimum at (1, 1), but no axis follows it. */
  @Test
  void it_can_stall_in_a_crease_above_the_optimum_that_simplex_finds() {
    Dataset data = Dataset.of(new double[][] {{1, 1}, {2, -2}}, new double[] {2, 0});
    double[] theta = {0, 3};
    for (int sweep = 0; sweep < 10; sweep++) {
      CoordinateMae.sweep(theta, data);
    }
    expectClose("θ after ten sweeps from [0, 3] on " + Fit.show(data), theta, new double[] {3, 3});
    expectClose("The MAE left above the optimum", mae(theta, data) - Simplex.leastMae(data), 2);
  }

  @Property
  void a_sweep_never_raises_the_loss_and_the_last_coordinate_cannot_improve(
      @ForAll Fit fit, @ForAll @Slope double shift) {
    double[] theta = fit.theta();
    CoordinateMae.sweep(theta, fit.data());
    double after = mae(theta, fit.data());
    expectAtMost("The MAE after a sweep", after, mae(fit.theta(), fit.data()));
    theta[theta.length - 1] += shift / 100;
    yours("MAE after a sweep", after)
        .expectAtMost(yours("MAE with the last coordinate nudged", mae(theta, fit.data())));
  }

  @Property(tries = 30)
  void with_one_column_a_sweep_finds_the_optimum_that_simplex_finds(@ForAll Fit fit) {
    Dataset column = Dataset.of(fit.x().getColumnMatrix(0).getData(), fit.data().y());
    double least = Simplex.leastMae(column);
    double[] theta = {fit.theta()[0]};
    CoordinateMae.sweep(theta, column);
    expectClose("The MAE with the first column alone", mae(theta, column), least, 1e-8);
  }

  private static void expectOneColumn(double[][] x, double[] y, double expected) {
    Fit fit = new Fit(new double[] {0.25}, Dataset.of(x, y));
    expectClose(
        about("θ after one sweep from %s", fit),
        fit.movedBy(CoordinateMae::sweep),
        new double[] {expected});
  }

  private static double mae(double[] theta, Dataset data) {
    return StandIns.residuals(theta, data).getL1Norm() / data.rows();
  }

  private static void expectMedian(double[] values, double[] weights, double expected) {
    double[][] given = {values.clone(), weights.clone()};
    expectClose(
        about("The median of %s with the weights %s", values, weights),
        CoordinateMae.weightedMedian(given[0], given[1]),
        expected,
        Expect.TOLERANCE * Math.abs(expected));
    expectEqual("The values and weights afterwards", given, new double[][] {values, weights});
  }
}
