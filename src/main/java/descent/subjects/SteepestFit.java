package descent.subjects;

import descent.core.Dataset;
import java.util.function.Function;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/** Least squares by steepest descent, each step going to the lowest point on its line. */
public final class SteepestFit implements Function<Dataset, double[]> {
  private static final double TOLERANCE = 1e-14;

  @Override
  public double[] apply(Dataset data) {
    RealMatrix x = MatrixUtils.createRealMatrix(data.x());
    RealMatrix curvature = x.transpose().multiply(x);
    RealVector theta = new ArrayRealVector(data.columns());
    RealVector downhill = new ArrayRealVector(x.preMultiply(data.y()));
    double flat = TOLERANCE * downhill.getNorm();
    while (downhill.getNorm() > flat) {
      RealVector bend = curvature.operate(downhill);
      double rate = downhill.dotProduct(downhill) / downhill.dotProduct(bend);
      theta.combineToSelf(1, rate, downhill);
      downhill.combineToSelf(1, -rate, bend);
    }
    return theta.toArray();
  }
}
