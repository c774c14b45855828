package descent.lab;

import descent.core.Dataset;
import descent.core.Vectors;
import java.util.Arrays;
import org.apache.commons.math3.util.MathArrays;

/**
 * The θ with the least MAE, which has no closed form. It solves least squares again and again, with
 * each row weighted by 1/|r|, so that its squared error counts as its absolute one.
 */
public final class LeastAbsolute {
  private static final int MAX_ROUNDS = 500;

  private LeastAbsolute() {}

  public static double[] minimum(Dataset data) {
    double[] theta = new LeastSquares(data).minimum();
    double[][] x = new double[data.rows()][];
    double[] y = new double[data.rows()];
    double error = mae(theta, data);
    for (int round = 0; round < MAX_ROUNDS && error > 0; round++) {
      double[] residuals = Vectors.residuals(theta, data);
      for (int i = 0; i < y.length; i++) {
        // At the optimum some residuals are 0, so the weights need a ceiling.
        double scale = 1 / Math.sqrt(Math.max(Math.abs(residuals[i]), 1e-7 * error));
        x[i] = MathArrays.scale(scale, data.x()[i]);
        y[i] = scale * data.y()[i];
      }
      double[] next = new LeastSquares(Dataset.of(x, y)).minimum();
      double nextError = mae(next, data);
      if (nextError > error * (1 - 1e-11)) {
        break;
      }
      theta = next;
      error = nextError;
    }
    return theta;
  }

  private static double mae(double[] theta, Dataset data) {
    return Arrays.stream(Vectors.residuals(theta, data)).map(Math::abs).average().orElseThrow();
  }
}
