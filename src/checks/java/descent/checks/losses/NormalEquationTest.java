package descent.checks.losses;

import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectThat;
import static org.assertj.core.api.Assertions.fail;

import descent.checks.support.Bowl;
import descent.checks.support.Checks;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.Numbers;
import descent.core.Dataset;
import descent.losses.NormalEquation;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class NormalEquationTest extends Checks {
  @Test
  void fits_a_line_to_three_points() {
    double[][] x = {{1, 0}, {1, 1}, {1, 2}};
    double[] y = {1, 2, 6};
    // XᵀX = [[3, 3], [3, 5]] and Xᵀy = [9, 14], so 3θ₀ + 3θ₁ = 9 and 3θ₀ + 5θ₁ = 14.
    expectSolved(new Fit(new double[] {0.5, 2.5}, Dataset.of(x, y)));
  }

  @Test
  void solves_square_unscaled_and_nearly_dependent_problems() {
    Golden.all("normal-equation").forEach(golden -> expectSolved(golden.fit()));
    expectSolvedInTinyUnits();
    DoubleStream.of(0x1p60, -0x1p60).forEach(NormalEquationTest::expectSolvedInUnitsOf);
    Dataset uneven =
        Dataset.of(new double[][] {{0x1p24, 0}, {0, 1}, {0, 1}}, new double[] {0x1p24, 1, 3});
    expectClose(
        () -> "θ for " + Fit.show(uneven), NormalEquation.solve(uneven), new double[] {1, 2});
  }

  @Test
  void refuses_fewer_rows_than_columns_and_says_so() {
    expectRefusal(Dataset.of(new double[][] {{1, 2, 3}, {4, 5, 7}}, new double[] {1, 2}), "rows");
  }

  @Test
  void refuses_dependent_columns_and_says_so() {
    double[][] sumOfTwo = {{1, 0.1, 1.1}, {1, 0.7, 1.7}, {1, 0.2, 1.2}, {1, 0.9, 1.9}};
    double[][] multipleFirst = {{0.1, 0.3, 1}, {0.2, 0.6, 0}, {0.7, 2.1, 2}, {0.3, 0.9, 5}};
    double[][] zeros = {{0, 1}, {0, 2}, {0, 3}, {0, 5}};

    List.of(sumOfTwo, multipleFirst, zeros).forEach(NormalEquationTest::expectDependent);
    for (double[] column : new double[][] {{1, 2, 3, 5}, {7, 3, 9, 2}, {11, 13, 17, 19}}) {
      expectRepeatRefused(MathArrays.scale(0x1p240, column));
    }
    // Only the dependent column's own length makes a bound wide enough for these.
    double[][] emptyRow = {{0.1, 0.3}, {0, 0}, {0.7, 2.1}, {0.3, 0.9}};
    double[][] shortFirst = {{1e-8, 0.1}, {2e-8, 0.2}, {7e-8, 0.7}, {3e-8, 0.3}};
    List.of(emptyRow, shortFirst).forEach(NormalEquationTest::expectDependent);
  }

  @Property(tries = 50)
  void the_residuals_are_perpendicular_to_every_column(@ForAll Bowl bowl) {
    Fit fit = new Fit(NormalEquation.solve(bowl.data()), bowl.data());
    RealVector residuals = fit.x().operate(new ArrayRealVector(fit.theta())).subtract(fit.y());
    expectClose("Xᵀr", fit.x().preMultiply(residuals).toArray(), new double[bowl.dimension()]);
  }

  @Property(tries = 50)
  void recovers_the_theta_behind_noiseless_targets(@ForAll Bowl bowl) {
    RealMatrix x = MatrixUtils.createRealMatrix(bowl.data().x());
    Fit exact = new Fit(bowl.start(), Dataset.of(x.getData(), x.operate(bowl.start())));
    expectClose("θ, with y set to Xθ", NormalEquation.solve(exact.data()), exact.theta());
    exact.expectUntouchedBy((theta, data) -> NormalEquation.solve(data));
  }

  /** Rounding leaves more of a large column than of a small one, so no fixed bound will do. */
  @Property
  void refuses_a_repeated_column_at_any_scale(
      @ForAll @IntRange(min = 0, max = 1) int huge, @ForAll @Seed long seed) {
    double[] column =
        random(seed).ints(4, 1, 100).mapToDouble(n -> n * Math.pow(1e9, huge)).toArray();
    expectRepeatRefused(column);
  }

  /** Scaling X and y alike leaves θ as it was, and a power of two adds no rounding. */
  static void expectSolvedInTinyUnits() {
    Golden golden = Golden.of("normal-equation", "worked");
    Dataset tiny =
        Dataset.of(
            golden.fit().x().scalarMultiply(0x1p-240).getData(),
            MathArrays.scale(0x1p-240, golden.data().y()));
    String given = Fit.show(tiny);
    try {
      expectClose("θ for " + given, NormalEquation.solve(tiny), golden.vector("theta"));
    } catch (IllegalArgumentException refusal) {
      // Commons Math's solvers for XᵀX have a bound of their own. Using one earns a remark.
      expectThat(
          refusal.getStackTrace()[0].getClassName().matches(".*(LU|Cholesky)Decomposition.*"),
          "The columns of %s\nare small but independent, and you refused them.",
          given);
    }
  }

  private static void expectRepeatRefused(double[] column) {
    expectDependent(
        Arrays.stream(column).mapToObj(v -> new double[] {v, v}).toArray(double[][]::new));
  }

  private static void expectDependent(double[][] x) {
    expectRefusal(Dataset.of(x, new double[] {1, 2, 3, 5}), "dependent", "singular", "rank");
  }

  /** Allows for the digits that the formula as written loses on the nearly dependent case. */
  private static void expectSolved(Fit best) {
    double[] expected = best.theta();
    double within = 1e-9 * MathArrays.safeNorm(expected);
    try {
      double[] theta = NormalEquation.solve(best.data());
      expectClose(() -> "θ for " + Fit.show(best.data()), theta, expected, within);
    } catch (IllegalArgumentException refusal) {
      if (refusal.getClass() != IllegalArgumentException.class) {
        throw refusal; // A library's own, which is shown with the line that led to it.
      }
      fail(
          "One θ is best for %s,\nbut you refused: %s",
          Fit.show(best.data()), refusal.getMessage());
    }
  }

  private static void expectRefusal(Dataset data, String... words) {
    String why =
        data.rows() < data.columns()
            ? "X has fewer rows than columns"
            : "The columns are dependent";
    try {
      double[] theta = NormalEquation.solve(data);
      fail(
          "%s, so no one θ is best for\n%s,\nbut you returned %s.",
          why, Fit.show(data), Numbers.show(theta));
    } catch (IllegalArgumentException refusal) {
      String message = String.valueOf(refusal.getMessage());
      expectThat(
          Arrays.stream(words).anyMatch(message.toLowerCase(Locale.ROOT)::contains),
          "For X = %s\nthe message should say \"%s\", but is: %s",
          data.x(),
          words[0],
          message);
    }
  }

  private static void expectSolvedInUnitsOf(double unit) {
    Golden golden = Golden.of("normal-equation", "worked");
    Dataset huge =
        Dataset.of(
            golden.fit().x().scalarMultiply(unit).getData(),
            MathArrays.scale(unit, golden.data().y()));
    expectClose(
        () -> "θ for " + Fit.show(huge), NormalEquation.solve(huge), golden.vector("theta"));
  }
}
