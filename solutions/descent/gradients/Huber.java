package descent.gradients;

import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Require;
import descent.core.Vectors;

/*
 * The Huber loss
 *
 * One wild row can drag the MSE anywhere, because its pull grows with its
 * residual. The MAE resists that, but has a kink on which descent never
 * settles. Huber's loss is a square near 0 and a straight line beyond δ:
 *
 *     rᵢ = xᵢ·θ − yᵢ
 *     ℓᵢ = rᵢ² / 2              if |rᵢ| ≤ δ
 *     ℓᵢ = δ(|rᵢ| − δ/2)        otherwise
 *     J = (1/N) Σᵢ ℓᵢ
 *
 * From here on, the gradient is yours to derive: gⱼ is how fast J rises as θⱼ
 * grows. The checks compare it with small differences of your own value.
 *
 * descent.core.Vectors has dot and residuals. data.x()[i] is row i, and
 * data.y()[i] is its target.
 */
public final class Huber implements Loss {
  private final double delta;

  public Huber(double delta) {
    this.delta = Require.positive("delta", delta);
  }

  @Override
  public double value(double[] theta, Dataset data) {
    double sum = 0;
    for (double r : Vectors.residuals(theta, data)) {
      sum += Math.abs(r) <= delta ? r * r / 2 : delta * (Math.abs(r) - delta / 2);
    }
    return sum / data.rows(); // J = (1/N) Σᵢ ℓᵢ
  }

  @Override
  public double[] gradient(double[] theta, Dataset data) {
    double[] r = Vectors.residuals(theta, data); // r = Xθ − y
    double[] gradient = new double[theta.length];
    for (int i = 0; i < data.rows(); i++) {
      // dℓ/dr is r, held between −δ and δ.
      double weight = Math.max(-delta, Math.min(delta, r[i])) / data.rows();
      for (int j = 0; j < theta.length; j++) {
        // dr/dθⱼ = xⱼ
        gradient[j] += weight * data.x()[i][j];
      }
    }
    return gradient; // g = ∇J
  }
}
