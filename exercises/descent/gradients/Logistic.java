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
    throw new UnsupportedOperationException("TODO");
  }

  @Override
  public double[] gradient(double[] theta, Dataset data) {
    throw new UnsupportedOperationException("TODO");
  }
}
