package descent.checks.modern;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectThat;
import static descent.checks.support.Yours.yours;

import descent.checks.support.Checks;
import descent.checks.support.Expect;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Matrices;
import descent.checks.support.MatrixRuns;
import descent.checks.support.Quadratic;
import descent.modern.Muon;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class MuonTest extends Checks {
  @Test
  void orthogonalizes_square_wide_tall_tiny_and_zero_matrices() {
    // ‖X‖ = 5, so the diagonal starts as 0.6 and 0.8. On a diagonal matrix, a round takes each
    // entry x to 3.4445x − 4.7750x³ + 2.0315x⁵:
    //   0.6 → 1.193 → 0.912 → 0.801 → 0.975 → 0.723
    //   0.8 → 0.976 → 0.721 → 1.089 → 0.696 → 1.119
    expectOrthogonalized(
        new double[][] {{3, 0}, {0, 4}},
        new double[][] {{0.7228761686171177, 0}, {0, 1.1192039299160437}});
    for (Golden golden : Golden.all("muon")) {
      if (golden.has("matrix")) {
        expectOrthogonalized(golden.matrix("matrix"), golden.matrix("orthogonalized"));
      }
    }
    // So far below the bound, each round only multiplies by its first coefficient.
    double grown = 1e-30 / 1e-7 * Math.pow(3.4445, 5);
    expectClose(
        "The entries of orthogonalize([[1e-30, 0], [0, -1e-30]]), row after row",
        MathArrays.concatenate(Muon.orthogonalize(new double[][] {{1e-30, 0}, {0, -1e-30}})),
        new double[] {grown, 0, 0, -grown},
        Expect.TOLERANCE * grown);
  }

  @Test
  void follows_the_rule_on_a_wide_matrix() {
    follow("wide run");
    DoubleStream.of(1, 1e-9).forEach(size -> expectAFirstStepOnABowl(2, 4, size));
  }

  @Test
  void follows_the_rule_on_a_tall_matrix() {
    follow("tall run");
    DoubleStream.of(1, 1e-9).forEach(size -> expectAFirstStepOnABowl(4, 2, size));
  }

  @Test
  void follows_the_rule_for_300_steps() {
    follow("long run");
  }

  /** Five rounds take every value from 0.01 to 1 to between 0.68 and 1.21. */
  @Property(tries = 30)
  void directions_that_differ_fiftyfold_come_out_nearly_alike(
      @ForAll @Rate double angle, @ForAll @Fraction double weak) {
    RealMatrix turn = Matrices.turn(angle);
    RealMatrix uneven =
        turn.multiply(MatrixUtils.createRealDiagonalMatrix(new double[] {50, 1 + weak}))
            .multiply(turn);
    double[] values =
        new SingularValueDecomposition(
                MatrixUtils.createRealMatrix(Muon.orthogonalize(uneven.getData())))
            .getSingularValues();
    expectThat(
        values[0] < 1.21 && values[1] > 0.68,
        "The singular values should be from 0.68 to 1.21, but are %s.",
        values);
  }

  private static void expectOrthogonalized(double[][] matrix, double[][] expected) {
    Matrices.expectResult(
        about("orthogonalize(%s)", (Object) matrix), Muon::orthogonalize, matrix, expected);
  }

  private static void follow(String name) {
    new MatrixRuns("muon", (rows, columns, settings) -> new Muon(rows, columns, settings[0]), "μ")
        .follow(name);
  }

  /** On J = θ·θ/2 the gradient is θ, so with μ = ½ the first U is ¾θ. */
  private static void expectAFirstStepOnABowl(int rows, int columns, double size) {
    double[] start = MathArrays.scale(size, new double[] {1, -2, 3, 0.5, 2, 1, -1, 4});
    double[][] blend = new double[rows][];
    Arrays.setAll(
        blend,
        i -> MathArrays.scale(0.75, Arrays.copyOfRange(start, i * columns, (i + 1) * columns)));
    double[] direction = MathArrays.concatenate(Muon.orthogonalize(blend));
    double[] theta = start.clone();
    new Muon(rows, columns, 0.5).step(theta, Quadratic.along(1, 1, 1, 1, 1, 1, 1, 1), 4);
    double rate = rows > columns ? 4 * Math.sqrt(2) : 4;
    yours("fall in θ", MathArrays.ebeSubtract(start, theta))
        .noting(
            about(
                "In the first step on J = θ·θ/2 from θ = %s,\nwith %s rows, %s columns, μ = 0.5 and η = 4:",
                start, rows, columns))
        .expectToMatch(
            yours("orthogonalize(U), times the rate", MathArrays.scale(rate, direction)));
  }
}
