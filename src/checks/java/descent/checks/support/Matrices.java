package descent.checks.support;

import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.util.MathArrays;

/** What the checks of methods on matrices share. */
public final class Matrices {
  private Matrices() {}

  /** Returns the matrix that turns the plane by this angle. */
  public static RealMatrix turn(double angle) {
    return MatrixUtils.createRealMatrix(
        new double[][] {{Math.cos(angle), -Math.sin(angle)}, {Math.sin(angle), Math.cos(angle)}});
  }

  /** Expects a method to return these entries, and to leave its argument as it was. */
  public static void expectResult(
      Supplier<String> call,
      UnaryOperator<double[][]> method,
      double[][] matrix,
      double[][] expected) {
    double[][] given = Arrays.stream(matrix).map(double[]::clone).toArray(double[][]::new);
    double[][] yours = method.apply(given);
    expectEqual("The matrix after the call", given, matrix);
    expectEqual("The number of rows", yours.length, matrix.length);
    expectClose(
        () -> "The entries of " + call.get() + ", row after row",
        MathArrays.concatenate(yours),
        MathArrays.concatenate(expected));
  }
}
