package descent.moreoptimizers;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;

/*
 * Shampoo
 *
 * Adagrad scales each entry alone, so a valley that lies askew defeats it. The
 * cure is to divide by the root of the matrix Σggᵀ, but for an n × n layer that
 * has n⁴ entries. Shampoo keeps one small matrix for the rows, L (left), and
 * one for the columns, R (right). Both start at 0, and G is the gradient:
 *
 *     L ← L + GGᵀ
 *     R ← R + GᵀG
 *     θ ← θ − η (L + εI)^(−¼) G (R + εI)^(−¼)
 *
 * L and R each hold G twice, so two fourth roots make up Adagrad's square root.
 * θ holds the matrix row after row: entry (i, j) is theta[i * columns + j].
 *
 * A symmetric S is VDVᵀ, where the diagonal D holds its eigenvalues λ, and V
 * only turns. So inverseRoot takes each λ to (λ + ε)^(−¼), and keeps V. Commons
 * Math's EigenDecomposition finds V and D. Rounding may leave a λ below 0:
 * count that as 0.
 */
public final class Shampoo implements Optimizer {
  private final int rows;
  private final int columns;
  private final double epsilon;
  private RealMatrix left;
  private RealMatrix right;

  public Shampoo(int rows, int columns, double epsilon) {
    this.rows = Require.atLeastOne("rows", rows);
    this.columns = Require.atLeastOne("columns", columns);
    this.epsilon = Require.positive("epsilon", epsilon);
    this.left = MatrixUtils.createRealMatrix(rows, rows);
    this.right = MatrixUtils.createRealMatrix(columns, columns);
  }

  /** Returns (S + εI)^(−¼) as a new matrix, for a symmetric S. */
  public static double[][] inverseRoot(double[][] symmetric, double epsilon) {
    throw new UnsupportedOperationException("TODO");
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    throw new UnsupportedOperationException("TODO");
  }
}
