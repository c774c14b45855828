package descent.checks.modern;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Expect.expectThat;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.GoldenRun;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.modern.Muon;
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
    for (Golden golden : Golden.all("muon")) {
      if (golden.has("matrix")) {
        double[][] given = golden.matrix("matrix");
        double[][] yours = Muon.orthogonalize(given);
        expectEqual("The matrix after the call", given, golden.matrix("matrix"));
        expectEqual("The number of rows", yours.length, given.length);
        expectClose(
            about("The entries of orthogonalize(%s), row after row", (Object) given),
            MathArrays.concatenate(yours),
            MathArrays.concatenate(golden.matrix("orthogonalized")));
      }
    }
  }

  @Test
  void follows_the_rule_on_a_wide_matrix() {
    follow("wide run");
  }

  @Test
  void follows_the_rule_on_a_tall_matrix() {
    follow("tall run");
  }

  @Test
  void follows_the_rule_for_300_steps() {
    follow("long run");
  }

  /** Five rounds take every value from 0.01 to 1 to between 0.68 and 1.21. */
  @Property(tries = 30)
  void directions_that_differ_fiftyfold_come_out_nearly_alike(
      @ForAll @Rate double angle, @ForAll @Fraction double weak) {
    RealMatrix turn =
        MatrixUtils.createRealMatrix(
            new double[][] {
              {Math.cos(angle), -Math.sin(angle)}, {Math.sin(angle), Math.cos(angle)}
            });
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

  private static void follow(String name) {
    Golden golden = Golden.of("muon", name);
    int[] shape = golden.indices("shape");
    double mu = golden.vector("settings")[0];
    new GoldenRun(golden)
        .expectFollowedBy(
            new Muon(shape[0], shape[1], mu),
            shape[0] + " rows, " + shape[1] + " columns and μ = " + mu);
  }
}
