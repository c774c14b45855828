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
    throw new UnsupportedOperationException("TODO");
  }

  public static double[][] hessian(double[][] steps, double[][] changes) {
    throw new UnsupportedOperationException("TODO");
  }
}
