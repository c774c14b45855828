package descent.losses;

import descent.core.Dataset;
import descent.core.Loss;

/*
 * Mean squared error
 *
 * The RSS grows with the number of rows. Its mean does not, which makes it a
 * better score, or "loss", J. The gradient g holds, for each parameter, how
 * fast J rises as that parameter grows. With N rows, and · for the dot product:
 *
 *     rᵢ = xᵢ·θ − yᵢ                    row i's prediction minus its target
 *     J = (1/N) Σᵢ rᵢ²
 *     gⱼ = (2/N) Σᵢ rᵢ xᵢⱼ              for each parameter j
 *
 * J is a smooth bowl, so going against g always leads towards its bottom.
 *
 * Every exercise is compiled on its own, so this file cannot call your Rss. Add
 * private methods as you please. data.x()[i] is row i, and data.y()[i] is its
 * target.
 */
public final class Mse implements Loss {
  @Override
  public double value(double[] theta, Dataset data) {
    double sum = 0;
    for (int i = 0; i < data.rows(); i++) {
      double r = residual(theta, data.x()[i], data.y()[i]);
      sum += r * r;
    }
    return sum / data.rows(); // J = rᵀr / N
  }

  @Override
  public double[] gradient(double[] theta, Dataset data) {
    double[] gradient = new double[theta.length];
    for (int i = 0; i < data.rows(); i++) {
      double[] row = data.x()[i];
      double weight = 2 * residual(theta, row, data.y()[i]) / data.rows();
      for (int j = 0; j < theta.length; j++) {
        gradient[j] += weight * row[j];
      }
    }
    return gradient; // g = 2Xᵀr / N
  }

  private static double residual(double[] theta, double[] row, double target) {
    double prediction = 0;
    for (int j = 0; j < theta.length; j++) {
      prediction += row[j] * theta[j];
    }
    return prediction - target; // rᵢ = xᵢ·θ − yᵢ
  }
}
