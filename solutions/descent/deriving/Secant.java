package descent.deriving;

import static descent.core.Vectors.dot;

/*
 * The secant equation
 *
 * Second derivatives are costly, but each step shows some for free. If a step s
 * changes a quadratic's gradient by y, its Hessian H has Hs = y. So correct a
 * symmetric guess B at H, as simply as you can, until it agrees:
 *
 *     (B + C)s = y          the "secant equation"
 *     Cᵢⱼ = c·uᵢuⱼ          for some number c and vector u: "symmetric rank one"
 *
 * update finds C, and returns B + C in a new matrix. It skips the change, and
 * returns B's entries, if none is needed or none exists. Call |c|·‖u‖² the size
 * of C. It is never below ‖y − Bs‖ / ‖s‖. Skip too if it would be over 10⁸
 * times that, as rounding would then have chosen it.
 *
 * hessian is given p steps in p independent directions, on a quadratic that
 * curves up every way. steps[k] changed its gradient by changes[k]. Return H.
 * Ask yourself: does an update spoil what B had learned from earlier steps?
 */
public final class Secant {
  private Secant() {}

  public static double[][] update(double[][] b, double[] s, double[] y) {
    int p = s.length;
    // Cs is c(u·s)u, and must be what Bs misses y by. So that miss will do for u, and c is 1/(u·s).
    double[] miss = new double[p];
    for (int i = 0; i < p; i++) {
      miss[i] = y[i] - dot(b[i], s);
    }
    double along = dot(miss, s);
    boolean skip = Math.abs(along) <= 1e-8 * Math.sqrt(dot(miss, miss) * dot(s, s));
    double[][] next = new double[p][p];
    for (int i = 0; i < p; i++) {
      for (int j = 0; j < p; j++) {
        next[i][j] = skip ? b[i][j] : b[i][j] + miss[i] * miss[j] / along;
      }
    }
    return next;
  }

  public static double[][] hessian(double[][] steps, double[][] changes) {
    double[][] b = new double[steps.length][steps.length];
    // Each miss is at right angles to the earlier steps, so their equations still hold.
    for (int k = 0; k < steps.length; k++) {
      b = update(b, steps[k], changes[k]);
    }
    return b;
  }
}
