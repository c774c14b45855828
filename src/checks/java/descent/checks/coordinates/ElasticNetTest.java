package descent.checks.coordinates;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Yours.yours;

import descent.checks.support.Bowl;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Numbers;
import descent.checks.support.SweepChecks;
import descent.coordinates.ElasticNet;
import descent.core.Dataset;
import java.util.List;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.junit.jupiter.api.Test;

class ElasticNetTest extends SweepChecks {
  private static final List<String> HARD =
      List.of("unscaled columns", "correlated columns", "more columns than rows");

  @Test
  void a_sweep_takes_each_coordinate_to_its_minimum() {
    double[][] x = {{2, 1}, {0, 1}, {-1, 1}};
    double[] y = {7, 3, -1};
    // At θ = [0, 0], r = [−7, −3, 1]. With α = 2 and ρ = 0.25, αρ = 0.5 and α(1 − ρ) = 1.5.
    // For θ₀, c = 5/3 and z = 15/3, so θ₀ = (5 − 0.5) / (5/3 + 1.5) = 27/19.
    // Now r adds up to 27/19 − 9 = −144/19. For the intercept, c = 1 and θ₁ = z = 48/19.
    expectSweep(
        new Fit(new double[] {0, 0}, Dataset.of(x, y)),
        " with α = 2, ρ = 0.25",
        (theta, data) -> ElasticNet.fit(theta, data, 2, 0.25, 1),
        new double[] {27.0 / 19, 48.0 / 19});
    expectSweeps(
        Golden.others("elastic-net"),
        "swept",
        (theta, data, with) ->
            ElasticNet.fit(theta, data, with.number("alpha"), with.number("rho"), 1));
    expectRepeatedRowsToChangeNothing((theta, data) -> ElasticNet.fit(theta, data, 0.1, 0.5, 1));
  }

  @Test
  void each_fit_on_the_path_starts_where_the_last_ended() {
    Golden golden = Golden.of("elastic-net", "worked");
    double[][] path =
        ElasticNet.path(golden.data(), golden.vector("alphas"), golden.number("rho"), 1);
    expectPath("one sweep each, ρ = 0.25 and " + Fit.show(golden.data()), path, golden, "warm");
    expectALongPathToBeItsFits();
  }

  @Test
  void the_path_agrees_with_scikit_learn_on_unscaled_correlated_and_wide_data() {
    for (String name : HARD) {
      Golden golden = Golden.of("elastic-net", name);
      double[][] path =
          ElasticNet.path(golden.data(), golden.vector("alphas"), golden.number("rho"), 2000);
      explained(() -> expectPath(name, path, golden, "path"), ElasticNetTest::expectAFewSweeps);
    }
    expectAFewSweeps();
  }

  @Test
  void the_best_theta_has_the_least_squared_error_on_validation_rows() {
    Dataset rows = Dataset.of(new double[][] {{1}, {1}, {1}}, new double[] {0, 0, 6});
    double[][] path = {{5}, {1}, {3}, {0}, {4}};
    expectEqual(
        "The index of the best θ of [[5], [1], [3], [0], [4]], where θ = [1] and θ = [3] tie,\nfor X = [[1], [1], [1]], y = [0, 0, 6]",
        ElasticNet.best(path, rows),
        1);
    for (String name : HARD) {
      Golden golden = Golden.of("elastic-net", name);
      Dataset heldOut = Dataset.of(golden.matrix("validationX"), golden.vector("validationY"));
      int best = ElasticNet.best(golden.matrix("path"), heldOut);
      expectEqual(
          "The best index on scikit-learn's path, with " + name, best, golden.count("best"));
    }
    DoubleStream.of(0x1p-240, 0x1p240).forEach(ElasticNetTest::expectBestInUnitsOf);
    expectEqual(
        "The index of the best θ of [[3], [1], [5]], where the first two tie,\nfor X = [[1], [1], [1]], y = [0, 0, 6]",
        ElasticNet.best(new double[][] {{3}, {1}, {5}}, rows),
        0);
  }

  @Property(tries = 30)
  void the_closed_form_is_chosen_wherever_it_stands_on_the_path(
      @ForAll Bowl bowl, @ForAll @IntRange(min = 0, max = 2) int place) {
    double[][] path = {bowl.start(), bowl.upTheSteepestWall(), bowl.start()};
    path[place] = bowl.minimum();
    expectEqual("The best index", ElasticNet.best(path, bowl.data()), place);
  }

  @Property(tries = 20)
  void with_rho_0_it_is_the_closed_form_of_ridge(
      @ForAll("regressions") Fit fit, @ForAll @Rate double alpha) {
    double[] theta = fit.theta();
    RealMatrix normal = fit.x().transpose().multiply(fit.x());
    for (int j = 0; j < theta.length - 1; j++) {
      normal.addToEntry(j, j, alpha * fit.data().rows());
    }
    RealVector ridge = new LUDecomposition(normal).getSolver().solve(fit.x().preMultiply(fit.y()));
    ElasticNet.fit(theta, fit.data(), alpha, 0, 100);
    expectClose("θ, against (XᵀX + NαI)⁻¹Xᵀy", theta, ridge.toArray(), 1e-8);
  }

  @Property(tries = 20)
  void with_rho_1_it_is_the_lasso_and_between_it_is_optimal_too(
      @ForAll("regressions") Fit fit,
      @ForAll @Fraction double alpha,
      @ForAll @Fraction double rho) {
    for (double mix : new double[] {1, rho}) {
      double[] theta = fit.theta();
      ElasticNet.fit(theta, fit.data(), alpha, mix, 100);
      expectOptimal(theta, fit, alpha * mix, alpha * (1 - mix));
    }
  }

  @Test
  void an_empty_column_gets_the_weight_zero_even_with_no_squared_penalty() {
    Golden golden = Golden.of("lasso", "empty");
    double[] theta = golden.vector("theta");
    ElasticNet.fit(theta, golden.data(), golden.number("alpha"), 1, 1);
    expectClose(
        about("θ after a sweep with α = 0.5, ρ = 1 from %s", golden.fit()),
        theta,
        golden.vector("swept"));
    for (double alpha : new double[] {0.5, 0}) {
      for (double rho : new double[] {1, 0.5, 0}) {
        expectEmptyColumnsToGetZero(
            "α = " + Numbers.show(alpha) + ", ρ = " + Numbers.show(rho),
            z -> (z - Math.signum(z) * alpha * rho) / (1 + alpha * (1 - rho)),
            (moved, data, sweeps) -> ElasticNet.fit(moved, data, alpha, rho, sweeps));
      }
    }
  }

  private static void expectAFewSweeps() {
    Fit fit = Golden.of("elastic-net", "worked").fit();
    expectSweepsToAddUp(
        fit, (theta, sweeps) -> ElasticNet.fit(theta, fit.data(), 0.1, 0.5, sweeps));
  }

  private static void expectPath(String with, double[][] path, Golden golden, String key) {
    double[] alphas = golden.vector("alphas");
    expectEqual("The length of the path", path.length, alphas.length);
    for (int k = 0; k < alphas.length; k++) {
      String what = k == 0 ? "The first θ, at" : "The path first goes wrong at";
      expectClose(
          about("%s α = %s of %s, with %s", what, alphas[k], alphas, with),
          path[k],
          golden.matrix(key)[k],
          1e-8);
    }
  }

  /** This path has more fits than its data has rows or columns. */
  private static void expectALongPathToBeItsFits() {
    double[] alphas = {2, 1, 0.5, 0.25, 0.1, 0.05, 0};
    double[][] path = ElasticNet.path(wide().data(), alphas, 0.5, 1);
    expectEqual("The length of the path", path.length, alphas.length);
    double[] theta = new double[wide().theta().length];
    for (int k = 0; k < alphas.length; k++) {
      ElasticNet.fit(theta, wide().data(), alphas[k], 0.5, 1);
      yours("θ on the path", path[k])
          .noting(
              about(
                  "At α = %s of %s, with one sweep each, ρ = 0.5 and %s",
                  alphas[k], alphas, Fit.show(wide().data())))
          .expectToMatch(yours("θ from one fit after another", theta.clone()));
    }
  }

  private static void expectBestInUnitsOf(double unit) {
    Dataset row = Dataset.of(new double[][] {{unit}}, new double[1]);
    expectEqual(
        () -> "The index of the best θ of [[3], [-1], [2]], for " + Fit.show(row),
        ElasticNet.best(new double[][] {{3}, {-1}, {2}}, row),
        1);
  }
}
