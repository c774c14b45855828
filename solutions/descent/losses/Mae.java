package descent.losses;

import descent.core.Dataset;
import descent.core.Loss;

/*
 * Mean absolute error
 *
 * Squaring lets one wild row outweigh all the others. The absolute value does
 * not: every row pulls equally hard, however far off it is. That is why this
 * loss leads to the median where the MSE leads to the mean. With N rows:
 *
 *     rᵢ = xᵢ·θ − yᵢ
 *     J = (1/N) Σᵢ |rᵢ|
 *     gⱼ = (1/N) Σᵢ sign(rᵢ) xᵢⱼ        where sign(0) = 0
 *
 * |r| has a kink at 0, and no slope there. Any slope from −1 to 1 gives a line
 * that stays under the curve: a "subgradient". We take 0, as PyTorch does.
 */
public final class Mae implements Loss {
  @Override
  public double value(double[] theta, Dataset data) {
    double sum = 0;
    for (int i = 0; i < data.rows(); i++) {
      sum += Math.abs(residual(theta, data.x()[i], data.y()[i]));
    }
    return sum / data.rows(); // J = Σ|r| / N
  }

  @Override
  public double[] gradient(double[] theta, Dataset data) {
    double[] gradient = new double[theta.length];
    for (int i = 0; i < data.rows(); i++) {
      double[] row = data.x()[i];
      double weight = Math.signum(residual(theta, row, data.y()[i])) / data.rows();
      for (int j = 0; j < theta.length; j++) {
        gradient[j] += weight * row[j];
      }
    }
    return gradient; // g = Xᵀsign(r) / N
  }

  private static double residual(double[] theta, double[] row, double target) {
    double prediction = 0;
    for (int j = 0; j < theta.length; j++) {
      prediction += row[j] * theta[j];
    }
    return prediction - target; // rᵢ = xᵢ·θ − yᵢ
  }
}
