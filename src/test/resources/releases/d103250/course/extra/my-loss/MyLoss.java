package descent.extra;

import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Vectors;

public final class MyLoss implements Loss {
  @Override
  public double value(double[] theta, Dataset data) {
    double sum = 0;
    for (double r : Vectors.residuals(theta, data)) {
      sum += Math.pow(r, 4);
    }
    return sum / data.rows();
  }

  @Override
  public double[] gradient(double[] theta, Dataset data) {
    double[] r = Vectors.residuals(theta, data);
    double[] gradient = new double[theta.length];
    for (int i = 0; i < data.rows(); i++) {
      for (int j = 0; j < theta.length; j++) {
        gradient[j] += 4 * Math.pow(r[i], 3) * data.x()[i][j] / data.rows();
      }
    }
    return gradient;
  }
}
