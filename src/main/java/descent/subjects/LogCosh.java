package descent.subjects;

import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Vectors;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.stat.StatUtils;

/** A smooth loss that is like r²/2 for a small residual, and like |r| for a large one. */
public final class LogCosh implements Loss {
  /** From here on, cosh r is half of exp |r| to every digit. Further out, it would overflow. */
  private static final double FAR = 20;

  @Override
  public double value(double[] theta, Dataset data) {
    return StatUtils.mean(residuals(theta, data).map(LogCosh::cost).toArray());
  }

  @Override
  public double[] gradient(double[] theta, Dataset data) {
    RealVector slopes = residuals(theta, data).map(LogCosh::slope).mapDivide(data.rows());
    return MatrixUtils.createRealMatrix(data.x()).preMultiply(slopes).toArray();
  }

  private static double cost(double r) {
    if (Math.abs(r) > FAR) {
      return Math.abs(r) - Math.log(2);
    }
    return Math.log(Math.cosh(r));
  }

  private static double slope(double r) {
    if (Math.abs(r) > FAR) {
      return Math.signum(r);
    }
    return Math.tanh(r);
  }

  private static RealVector residuals(double[] theta, Dataset data) {
    return new ArrayRealVector(Vectors.residuals(theta, data), false);
  }
}
