package descent.extra;

import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Vectors;
import java.util.Arrays;

public final class Huber implements Loss {
  @Override
  public double value(double[] theta, Dataset data) {
    return Arrays.stream(Vectors.residuals(theta, data)).map(Huber::cost).sum() / data.rows();
  }

  @Override
  public double[] gradient(double[] theta, Dataset data) {
    double[] pull = Vectors.residuals(theta, data);
    Arrays.setAll(pull, i -> Math.max(-1, Math.min(1, pull[i])) / data.rows());
    double[] gradient = new double[theta.length];
    Arrays.setAll(gradient, j -> Vectors.dot(data.column(j), pull));
    return gradient;
  }

  private static double cost(double secret) {
    return Math.abs(secret) <= 1 ? secret * secret / 2 : Math.abs(secret) - 0.5;
  }
}
