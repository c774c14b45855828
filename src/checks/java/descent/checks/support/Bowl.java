package descent.checks.support;

import descent.core.Dataset;
import descent.core.Objective;
import java.util.Arrays;
import java.util.Random;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.QRDecomposition;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.util.MathArrays;

/**
 * A random least-squares problem whose MSE curves by between ¼ and L = 1 in every direction. It
 * starts ½ away from the minimum, so its first gradient is no longer than ½.
 */
public final class Bowl {
  private final Dataset data;
  private final Objective objective;
  private final double[] minimum;
  private final double[] steepest;
  private final double[] start;

  public Bowl(int dimension, long seed) {
    Random random = Checks.random(seed);
    int rows = dimension + 2;
    RealMatrix stretch = MatrixUtils.createRealMatrix(rows, dimension);
    for (int j = 0; j < dimension; j++) {
      double curvature = j == 0 ? 1 : random.nextDouble(0.25, 1);
      stretch.setEntry(j, j, Math.sqrt(curvature * rows / 2));
    }
    RealMatrix axes = rotation(dimension, random);
    RealMatrix x = rotation(rows, random).multiply(stretch).multiply(axes);
    RealVector y = new ArrayRealVector(random.doubles(rows, -3, 3).toArray());
    RealMatrix xtx = x.transpose().multiply(x);
    RealVector xty = x.preMultiply(y);

    data = Dataset.of(x.getData(), y.toArray());
    objective =
        new Quadratic(
            xtx.scalarMultiply(2.0 / rows).getData(), xty.mapMultiply(-2.0 / rows).toArray());
    minimum = new LUDecomposition(xtx).getSolver().solve(xty).toArray(); // (XᵀX)⁻¹Xᵀy
    steepest = axes.getRow(0);
    start =
        MathArrays.ebeAdd(minimum, MathArrays.scale(0.5, rotation(dimension, random).getRow(0)));
  }

  public Dataset data() {
    return new Fit(start, data).data();
  }

  /** Returns the MSE, less a constant. */
  public Objective objective() {
    return objective;
  }

  public int dimension() {
    return start.length;
  }

  /** Returns (XᵀX)⁻¹Xᵀy, as Commons Math solves it. */
  public double[] minimum() {
    return minimum.clone();
  }

  public double[] start() {
    return start.clone();
  }

  /** Returns the point one unit from the minimum, in the direction that curves by L. */
  public double[] upTheSteepestWall() {
    return MathArrays.ebeAdd(minimum, steepest);
  }

  static RealMatrix rotation(int size, Random random) {
    double[][] entries = new double[size][size];
    for (double[] row : entries) {
      Arrays.setAll(row, j -> random.nextGaussian());
    }
    return new QRDecomposition(MatrixUtils.createRealMatrix(entries)).getQ();
  }

  @Override
  public String toString() {
    return new Fit(start, data).toString();
  }
}
