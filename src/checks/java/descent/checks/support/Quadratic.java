package descent.checks.support;

import descent.core.Objective;
import org.apache.commons.math3.linear.MatrixUtils;

/** J(θ) = ½θᵀAθ + bᵀθ, whose gradient is Aθ + b. */
public record Quadratic(double[][] curvature, double[] slope) implements Objective {
  @Override
  public double value(double[] theta) {
    double[] gradient = gradient(theta);
    double value = 0;
    for (int j = 0; j < slope.length; j++) {
      value += theta[j] * (gradient[j] + slope[j]) / 2;
    }
    return value;
  }

  @Override
  public double[] gradient(double[] theta) {
    double[] gradient = slope.clone();
    for (int j = 0; j < slope.length; j++) {
      for (int k = 0; k < slope.length; k++) {
        gradient[j] += curvature[j][k] * theta[k];
      }
    }
    return gradient;
  }

  /** Returns a valley with its minimum at 0, and these curvatures along the axes. */
  public static Quadratic along(double... curvatures) {
    return new Quadratic(
        MatrixUtils.createRealDiagonalMatrix(curvatures).getData(), new double[curvatures.length]);
  }
}
