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
    throw new UnsupportedOperationException("TODO");
  }

  /** Takes this many steps, moving theta in place from wherever it is. */
  public static void fit(double[] theta, Dataset data, double alpha, double rate, int steps) {
    throw new UnsupportedOperationException("TODO");
  }
}
