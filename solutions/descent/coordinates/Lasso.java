package descent.coordinates;

import static descent.core.Vectors.dot;
import static descent.core.Vectors.residuals;

import descent.core.Dataset;

/*
 * The lasso
 *
 * Charge for the size of each weight, and those that do not earn their keep
 * become exactly 0. That picks features, and works with more columns than rows.
 * The last parameter is the intercept, which goes free. Over the others:
 *
 *     J = r·r / 2N + α Σ|θⱼ|
 *
 * |θ| has no gradient at 0, but one coordinate has an exact minimum:
 *
 *     c = xⱼ·xⱼ / N
 *     z = cθⱼ − xⱼ·r / N
 *     θⱼ ← S(z, α) / c                  or 0 for a column of zeros
 *     S(z, α) = sign(z) · max(|z| − α, 0)
 *
 * S is the "soft threshold"; for the intercept, give it 0 in place of α. Sweep
 * j = 0, 1, … and keep r up to date, as in coordinate descent.
 */
public final class Lasso {
  private Lasso() {}

  /** Returns S(z, threshold). */
  public static double softThreshold(double z, double threshold) {
    return Math.signum(z) * Math.max(Math.abs(z) - threshold, 0); // S = sign(z) · max(|z| − α, 0)
  }

  /** Makes this many sweeps, moving theta in place from wherever it is. */
  public static void fit(double[] theta, Dataset data, double alpha, int sweeps) {
    double[] r = residuals(theta, data); // r = Xθ − y
    for (int sweep = 0; sweep < sweeps; sweep++) {
      for (int j = 0; j < theta.length; j++) {
        double[] column = data.column(j);
        double penalty = j == theta.length - 1 ? 0 : alpha;
        double c = dot(column, column) / data.rows(); // c = xⱼ·xⱼ / N
        double z = c * theta[j] - dot(column, r) / data.rows(); // z = cθⱼ − xⱼ·r / N
        double next = c == 0 ? 0 : softThreshold(z, penalty) / c; // θⱼ ← S(z, α) / c
        for (int i = 0; i < r.length; i++) {
          r[i] += (next - theta[j]) * column[i]; // r ← r + δxⱼ
        }
        theta[j] = next;
      }
    }
  }
}
