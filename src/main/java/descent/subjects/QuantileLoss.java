package descent.subjects;

import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Vectors;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealVector;

/** A loss with a kink, whose best fit lies above a share τ of the targets. */
public final class QuantileLoss implements Loss {
  private final double tau;

  public QuantileLoss(double tau) {
    this.tau = tau;
  }

  @Override
  public double value(double[] theta, Dataset data) {
    RealVector residuals = residuals(theta, data);
    return residuals.dotProduct(residuals.map(this::slope)) / data.rows();
  }

  @Override
  public double[] gradient(double[] theta, Dataset data) {
    RealVector slopes = residuals(theta, data).map(this::slope).mapDivide(data.rows());
    return MatrixUtils.createRealMatrix(data.x()).preMultiply(slopes).toArray();
  }

  private double slope(double r) {
    if (r > 0) {
      return 1 - tau;
    }
    if (r < 0) {
      return -tau;
    }
    // At the kink, anything from −τ to 1 − τ would do.
    return 0;
  }

  private static RealVector residuals(double[] theta, Dataset data) {
    return new ArrayRealVector(Vectors.residuals(theta, data), false);
  }
}
