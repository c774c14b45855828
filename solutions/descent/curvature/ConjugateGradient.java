package descent.curvature;

import static descent.core.Vectors.dot;

import java.util.function.UnaryOperator;

/*
 * Conjugate gradients
 *
 * The minimum of J = θ·Aθ/2 − b·θ solves Aθ = b. Conjugate gradients finds it
 * from products with A alone. α goes to the bottom along d. β sets the next d
 * at right angles to Ad, which leaves that work intact. So p parameters take at
 * most p steps, but for rounding, and `rates` shows why often far fewer.
 *
 * Start from θ = 0, with the residual r = b and d = b. In each step:
 *
 *     α = (r·r) / (d·Ad)
 *     θ ← θ + αd
 *     r ← r − αAd
 *     β = (new r·r) / (old r·r)
 *     d ← r + βd
 *
 * timesA.apply(d) returns Ad. It is the costly part, so call it once a step.
 * Before each step, stop if r·r ≤ 1e-30 · b·b: the answer has been found, and
 * going on would divide 0 by 0. That holds for a b of any size. Until then take
 * every step that is allowed, as rounding can call for many more than p.
 */
public final class ConjugateGradient {
  private ConjugateGradient() {}

  /** Returns θ after at most this many steps. It leaves b as it is. */
  public static double[] solve(UnaryOperator<double[]> timesA, double[] b, int steps) {
    double[] theta = new double[b.length];
    double[] r = b.clone();
    double[] d = b.clone();
    for (int t = 0; t < steps && dot(r, r) > 1e-30 * dot(b, b); t++) {
      double[] ad = timesA.apply(d);
      double before = dot(r, r);
      double alpha = before / dot(d, ad); // α = (r·r) / (d·Ad)
      for (int j = 0; j < b.length; j++) {
        theta[j] += alpha * d[j]; // θ ← θ + αd
        r[j] -= alpha * ad[j]; // r ← r − αAd
      }
      double beta = dot(r, r) / before; // β = (new r·r) / (old r·r)
      for (int j = 0; j < b.length; j++) {
        d[j] = r[j] + beta * d[j]; // d ← r + βd
      }
    }
    return theta;
  }
}
