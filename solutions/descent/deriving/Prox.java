package descent.deriving;

import static descent.core.Vectors.dot;

import java.util.Arrays;

/*
 * Proximal steps
 *
 * A penalty such as Σ|xⱼ| has a kink at 0, on which descent never settles. So
 * step down the smooth part of the loss alone, to a point v. Then let the
 * penalty R have its say, while staying near v. For a strength t ≥ 0:
 *
 *     prox(v) is the x that makes  ½‖x − v‖² + t·R(x)  least
 *
 * Work it out for three penalties. ‖x‖ is the length √(x·x).
 *
 *     l1           R = Σⱼ |xⱼ|            the lasso, which drops features
 *     squaredL2    R = ½‖x‖²              weight decay
 *     groups       R = Σ ‖one group‖      which drops whole groups of features
 *
 * The groups are the first size entries, the next size, and so on: size divides
 * v's length. Where the cost is least, either its slope is 0, or it has a kink
 * from which it rises every way. Return a new array. Any method will do, to 6
 * decimals.
 */
public final class Prox {
  private Prox() {}

  public static double[] l1(double[] v, double t) {
    double[] x = new double[v.length];
    for (int j = 0; j < v.length; j++) {
      // Off the kink, the slope xⱼ − vⱼ + t·sign(xⱼ) is 0 at t nearer to 0 than vⱼ.
      x[j] = Math.signum(v[j]) * Math.max(Math.abs(v[j]) - t, 0);
    }
    return x;
  }

  public static double[] squaredL2(double[] v, double t) {
    double[] x = new double[v.length];
    for (int j = 0; j < v.length; j++) {
      x[j] = v[j] / (1 + t); // where the slope xⱼ − vⱼ + txⱼ is 0
    }
    return x;
  }

  public static double[] groups(double[] v, double t, int size) {
    double[] x = new double[v.length];
    for (int first = 0; first < v.length; first += size) {
      double[] group = Arrays.copyOfRange(v, first, first + size);
      double length = Math.sqrt(dot(group, group));
      // R ignores direction, so the group keeps v's, and its length is the lasso's problem again.
      double kept = length > t ? 1 - t / length : 0;
      for (int j = first; j < first + size; j++) {
        x[j] = kept * v[j];
      }
    }
    return x;
  }
}
