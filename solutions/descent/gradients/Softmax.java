package descent.gradients;

import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Require;
import java.util.Arrays;

/*
 * Softmax regression
 *
 * With K classes, y is a class's number from 0 to K − 1, and each class has its
 * own weights. θ holds them one class after another: with n columns, class k's
 * weight for column j is theta[k * n + j]. For one row:
 *
 *     zₖ = Σⱼ θₖⱼ xⱼ                   class k's "logit"
 *     pₖ = exp(zₖ) / Σₗ exp(zₗ)        its chance
 *     ℓ = −log p_y = log Σₗ exp(zₗ) − z_y
 *
 * J is the mean of ℓ over the rows. This is the "cross-entropy" by which most
 * classifiers and language models are trained.
 *
 * Derive the gradient, in the same layout as θ. Both methods must be right to
 * 10 decimals for any logits up to about ±20,000, although a double overflows
 * at exp(710). data.x()[i] is row i, and data.y()[i] is its target.
 */
public final class Softmax implements Loss {
  private final int classes;

  public Softmax(int classes) {
    this.classes = Require.atLeastOne("classes", classes);
  }

  @Override
  public double value(double[] theta, Dataset data) {
    double sum = 0;
    for (int i = 0; i < data.rows(); i++) {
      // ℓ = −log p_y
      sum -= logChances(theta, data.x()[i])[(int) data.y()[i]];
    }
    return sum / data.rows(); // J = the mean of ℓ
  }

  @Override
  public double[] gradient(double[] theta, Dataset data) {
    double[] gradient = new double[theta.length];
    for (int i = 0; i < data.rows(); i++) {
      double[] row = data.x()[i];
      double[] logChances = logChances(theta, row);
      for (int k = 0; k < classes; k++) {
        // dℓ/dzₖ = pₖ, less 1 for the true class.
        double weight = (Math.exp(logChances[k]) - (k == data.y()[i] ? 1 : 0)) / data.rows();
        for (int j = 0; j < row.length; j++) {
          gradient[k * row.length + j] += weight * row[j];
        }
      }
    }
    return gradient; // g = ∇J
  }

  private double[] logChances(double[] theta, double[] row) {
    double[] z = new double[classes];
    for (int k = 0; k < classes; k++) {
      for (int j = 0; j < row.length; j++) {
        z[k] += theta[k * row.length + j] * row[j];
      }
    }
    // With the largest logit taken out, no power overflows, and their sum is at least 1.
    double top = Arrays.stream(z).max().orElseThrow();
    double logSum = Math.log(Arrays.stream(z).map(logit -> Math.exp(logit - top)).sum());
    return Arrays.stream(z).map(logit -> logit - top - logSum).toArray();
  }
}
