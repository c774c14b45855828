package descent.losses;

import descent.core.Dataset;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.QRDecomposition;
import org.apache.commons.math3.linear.RealMatrix;

/*
 * The closed form
 *
 * At the bottom of the bowl the gradient 2Xᵀ(Xθ − y)/N is zero. Solving for θ
 * gives the answer that every optimizer in this course is trying to reach:
 *
 *     θ = (XᵀX)⁻¹Xᵀy
 *
 * You may compute just that with Commons Math, but forming XᵀX squares the
 * problem's sensitivity to rounding, and so loses twice as many digits. It is
 * better to factor X = QR and solve from there: new QRDecomposition(matrix)
 * has getSolver().solve(vector), which returns the least-squares θ.
 *
 * In two cases no single θ is best. Throw an IllegalArgumentException whose
 * message has the word in quotes:
 *   - X has fewer "rows" than columns.
 *   - Its columns are "dependent": one is a combination of the others. Entry
 *     (j, j) of getR() is what is left of column j once the earlier columns
 *     are taken out. Rounding keeps that from being exactly 0, so compare its
 *     size with NEGLIGIBLE times the column's length.
 */
public final class NormalEquation {
  private static final double NEGLIGIBLE = 1e-12;

  private NormalEquation() {}

  /** Returns the θ with the smallest residual sum of squares. */
  public static double[] solve(Dataset data) {
    throw new UnsupportedOperationException("TODO");
  }
}
