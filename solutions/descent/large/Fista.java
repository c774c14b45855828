package descent.large;

import static descent.core.Vectors.dot;

import descent.core.Dataset;
import descent.core.Vectors;

/*
 * FISTA: the accelerated lasso
 *
 * The lasso's loss is J = r·r / 2N + α Σ|θⱼ|, where r = Xθ − y and the last
 * parameter, the intercept, has no penalty. A "proximal" step descends the
 * smooth part, and then lets the penalty shrink each weight:
 *
 *     z = u − η Xᵀ(Xu − y) / N
 *     P(u)ⱼ = sign(zⱼ) max(|zⱼ| − ηα, 0)      or just zⱼ for the intercept
 *
 * Repeating that closes the gap to the minimum as 1/k in k steps. FISTA adds a
 * growing momentum, and closes it as 1/k². From u = θ and t = 1, repeat:
 *
 *     new θ = P(u)
 *     new t = (1 + √(1 + 4t²)) / 2
 *     u ← new θ + (t − 1) / (new t) · (new θ − θ)
 *
 * You derive P in `prox`. The proof of 1/k² needs t(t − 1) to be at most the
 * last t², and each new t is the largest that is. data.x()[i] is row i, and
 * data.y()[i] is its target.
 */
public final class Fista {
  private Fista() {}

  /** Returns P(u) in a new array. */
  public static double[] proximalStep(double[] u, Dataset data, double alpha, double rate) {
    double[] r = Vectors.residuals(u, data); // r = Xu − y
    double[] moved = new double[u.length];
    for (int j = 0; j < u.length; j++) {
      double z = u[j] - rate * dot(data.column(j), r) / data.rows(); // z = u − η Xᵀr / N
      double threshold = j == u.length - 1 ? 0 : rate * alpha;
      moved[j] = Math.signum(z) * Math.max(Math.abs(z) - threshold, 0); // P(u)ⱼ = zⱼ, shrunk by ηα
    }
    return moved;
  }

  /** Takes this many steps, moving theta in place from wherever it is. */
  public static void fit(double[] theta, Dataset data, double alpha, double rate, int steps) {
    double[] u = theta.clone();
    double t = 1;
    for (int k = 0; k < steps; k++) {
      double[] next = proximalStep(u, data, alpha, rate); // new θ = P(u)
      double nextT = (1 + Math.sqrt(1 + 4 * t * t)) / 2; // new t = (1 + √(1 + 4t²)) / 2
      for (int j = 0; j < theta.length; j++) {
        u[j] = next[j] + (t - 1) / nextT * (next[j] - theta[j]); // u ← new θ, plus its momentum
        theta[j] = next[j];
      }
      t = nextT;
    }
  }
}
