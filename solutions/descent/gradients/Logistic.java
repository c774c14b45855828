package descent.gradients;

import static descent.core.Vectors.dot;

import descent.core.Dataset;
import descent.core.Loss;

/*
 * Logistic regression
 *
 * For yes-or-no targets, y is 1 or 0. The model turns its score z, the "logit",
 * into a chance p of a yes. Its loss is minus the log of the chance that it
 * gave to the truth, so a confident mistake costs dearly:
 *
 *     zᵢ = xᵢ·θ
 *     pᵢ = 1 / (1 + exp(−zᵢ))
 *     ℓᵢ = −yᵢ log pᵢ − (1 − yᵢ) log(1 − pᵢ) = log(1 + exp(zᵢ)) − yᵢzᵢ
 *     J = (1/N) Σᵢ ℓᵢ
 *
 * Derive the gradient. It is shorter than you expect.
 *
 * Both methods must be right to 10 decimals for any z up to ±2000. A double
 * overflows at exp(710), and p rounds to exactly 1 at z = 37, so neither form
 * of ℓ will do as it stands. Math.log1p(u) is log(1 + u). data.x()[i] is row i,
 * and data.y()[i] is its target.
 */
public final class Logistic implements Loss {
  @Override
  public double value(double[] theta, Dataset data) {
    double sum = 0;
    for (int i = 0; i < data.rows(); i++) {
      double z = dot(data.x()[i], theta); // zᵢ = xᵢ·θ
      // log(1 + eᶻ), with a power that is never positive.
      double softPlus = Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z)));
      sum += softPlus - data.y()[i] * z;
    }
    return sum / data.rows(); // J = (1/N) Σᵢ ℓᵢ
  }

  @Override
  public double[] gradient(double[] theta, Dataset data) {
    double[] gradient = new double[theta.length];
    for (int i = 0; i < data.rows(); i++) {
      double[] row = data.x()[i];
      // If the power overflows, p is 1/∞ = 0, which is right.
      double p = 1 / (1 + Math.exp(-dot(row, theta))); // pᵢ = 1 / (1 + exp(−zᵢ))
      // dℓ/dz = p − y
      double weight = (p - data.y()[i]) / data.rows();
      for (int j = 0; j < theta.length; j++) {
        gradient[j] += weight * row[j];
      }
    }
    return gradient; // g = ∇J
  }
}
