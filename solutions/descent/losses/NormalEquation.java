package descent.losses;

import descent.core.Dataset;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.QRDecomposition;
import org.apache.commons.math3.linear.RealMatrix;

/*
 * The closed form
 *
 * Setting the MSE's gradient to zero gives the θ that all descent aims for. With
 * X for the matrix data.x(), ᵀ for transpose and ⁻¹ for inverse:
 *
 *     θ = (XᵀX)⁻¹Xᵀy
 *
 * Forming XᵀX loses twice the digits that it needs to, so let the Commons Math
 * library split X into a rotation Q and a triangle R, and solve from those:
 *
 *   RealMatrix x = MatrixUtils.createRealMatrix(…)     createRealVector for y
 *   QRDecomposition qr = new QRDecomposition(x)        qr.getSolver().solve(y)
 *
 * If no single θ is best, throw an IllegalArgumentException that says why:
 *   - X has fewer rows than columns. Use the word rows.
 *   - A column is a combination of earlier ones. Use the word dependent. Then
 *     entry (j, j) of qr.getR() is 0 but for rounding: its absolute value is at
 *     most NEGLIGIBLE times x.getColumnVector(j).getNorm().
 */
public final class NormalEquation {
  private static final double NEGLIGIBLE = 1e-12;

  private NormalEquation() {}

  /** Returns the θ with the smallest residual sum of squares. */
  public static double[] solve(Dataset data) {
    if (data.rows() < data.columns()) {
      throw new IllegalArgumentException("X has fewer rows than columns");
    }
    RealMatrix x = MatrixUtils.createRealMatrix(data.x());
    QRDecomposition qr = new QRDecomposition(x);
    for (int j = 0; j < data.columns(); j++) {
      double leftOver = Math.abs(qr.getR().getEntry(j, j));
      if (leftOver <= NEGLIGIBLE * x.getColumnVector(j).getNorm()) {
        throw new IllegalArgumentException("column " + j + " is dependent on those before it");
      }
    }
    return qr.getSolver().solve(MatrixUtils.createRealVector(data.y())).toArray(); // θ = R⁻¹Qᵀy
  }
}
