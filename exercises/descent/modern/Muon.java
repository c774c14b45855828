package descent.modern;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;

/*
 * Muon
 *
 * A layer's weights are a matrix, and its gradient G is often far stronger in a
 * few directions than in the rest. Adam evens out entries; Muon evens out
 * directions. orthogonalize brings a matrix's "singular values" all near 1:
 *
 *     X ← X / max(‖X‖, 1e-7)      ‖X‖² is the sum of the entries' squares
 *     X ← 3.4445X − 4.7750AX + 2.0315AAX    five times, each with A = XXᵀ
 *
 * θ holds the matrix row after row: entry (i, j) is theta[i * columns + j].
 * With B (buffer) at 0 at first, and the momentum μ, one step is:
 *
 *     B ← μB + (1 − μ)G
 *     U = μB + (1 − μ)G                  with the new B
 *     θ ← θ − η √(max(1, rows / columns)) · orthogonalize(U)
 *
 * The polynomial acts on each singular value alone, and its numbers were tuned
 * to lift small ones quickly. Commons Math's MatrixUtils.createRealMatrix can
 * do the matrix arithmetic.
 */
public final class Muon implements Optimizer {
  private final int rows;
  private final int columns;
  private final double mu;
  private final double[] buffer;

  public Muon(int rows, int columns, double mu) {
    this.rows = Require.atLeastOne("rows", rows);
    this.columns = Require.atLeastOne("columns", columns);
    this.mu = Require.decay("mu", mu);
    this.buffer = new double[rows * columns];
  }

  /** Returns a new matrix of the same shape. */
  public static double[][] orthogonalize(double[][] matrix) {
    throw new UnsupportedOperationException("TODO");
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    throw new UnsupportedOperationException("TODO");
  }
}
