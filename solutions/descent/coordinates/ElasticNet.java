package descent.coordinates;

import static descent.core.Vectors.dot;
import static descent.core.Vectors.residuals;

import descent.core.Dataset;

/*
 * The elastic net
 *
 * Of several similar columns, the lasso keeps one almost at random. A squared
 * penalty makes them share. ρ ("rho") mixes the two; the intercept goes free:
 *
 *     J = r·r / 2N + αρ Σ|θⱼ| + ½α(1 − ρ) Σθⱼ²
 *
 *     c = xⱼ·xⱼ / N
 *     z = cθⱼ − xⱼ·r / N
 *     θⱼ ← S(z, αρ) / (c + α(1 − ρ))    or 0 for a column of zeros
 *
 * S is the lasso's soft threshold. For the last parameter, the intercept, α = 0.
 *
 * Nobody knows α in advance, so fit a "path" of them, from large to small. The
 * first fit starts at θ = 0, and each later one where the last ended. Then keep
 * the θ with the least squared error, and no penalty, on rows held out.
 */
public final class ElasticNet {
  private ElasticNet() {}

  /** Makes this many sweeps, moving theta in place from wherever it is. */
  public static void fit(double[] theta, Dataset data, double alpha, double rho, int sweeps) {
    double[] r = residuals(theta, data); // r = Xθ − y
    for (int sweep = 0; sweep < sweeps; sweep++) {
      for (int j = 0; j < theta.length; j++) {
        double[] column = data.column(j);
        double penalty = j == theta.length - 1 ? 0 : alpha;
        double c = dot(column, column) / data.rows(); // c = xⱼ·xⱼ / N
        double z = c * theta[j] - dot(column, r) / data.rows(); // z = cθⱼ − xⱼ·r / N
        double shrunk = Math.signum(z) * Math.max(Math.abs(z) - penalty * rho, 0); // S(z, αρ)
        double next = c == 0 ? 0 : shrunk / (c + penalty * (1 - rho));
        for (int i = 0; i < r.length; i++) {
          r[i] += (next - theta[j]) * column[i]; // r ← r + δxⱼ
        }
        theta[j] = next; // θⱼ ← S(z, αρ) / (c + α(1 − ρ))
      }
    }
  }

  /** Returns the θ for each α in turn, each after this many sweeps. */
  public static double[][] path(Dataset data, double[] alphas, double rho, int sweeps) {
    double[][] path = new double[alphas.length][];
    double[] theta = new double[data.columns()];
    for (int k = 0; k < alphas.length; k++) {
      fit(theta, data, alphas[k], rho, sweeps);
      path[k] = theta.clone();
    }
    return path;
  }

  /** Returns the index of the θ that does best on the validation rows; of equals, the first. */
  public static int best(double[][] path, Dataset validation) {
    int best = 0;
    for (int k = 1; k < path.length; k++) {
      if (squaredError(path[k], validation) < squaredError(path[best], validation)) {
        best = k;
      }
    }
    return best;
  }

  private static double squaredError(double[] theta, Dataset data) {
    double[] r = residuals(theta, data); // r = Xθ − y
    return dot(r, r);
  }
}
