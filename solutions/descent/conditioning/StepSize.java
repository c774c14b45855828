package descent.conditioning;

import static descent.core.Vectors.dot;

import descent.core.Dataset;
import java.util.Arrays;

/*
 * Choosing the rate
 *
 * The MSE's curvature is the matrix H = 2XᵀX / N. Along each of its special
 * directions ("eigenvectors") the bowl curves by some λ, from the smallest, μ,
 * to the largest, L. One step of descent multiplies the error along that
 * direction by 1 − ηλ.
 *
 * Multiplying by H stretches the steepest direction most, so doing it again and
 * again finds L. This is "power iteration". From a given v:
 *
 *     v ← Hv / ‖Hv‖      in each iteration; ‖u‖ is the length √(u·u)
 *     L = v·Hv           once, at the end
 *
 * Then work out two rates yourself. Below the first, every error shrinks, and
 * above it one grows. The second makes the slowest error shrink fastest.
 * data.x()[i] is row i, and data.y()[i] is its target.
 */
public final class StepSize {
  private StepSize() {}

  /** Returns the estimate of L after one or more iterations. It leaves start as it is. */
  public static double largestCurvature(Dataset data, double[] start, int iterations) {
    double[] v = start;
    for (int k = 0; k < iterations; k++) {
      double[] stretched = timesHessian(data, v);
      double length = Math.sqrt(dot(stretched, stretched)); // ‖Hv‖ = √(Hv·Hv)
      v = Arrays.stream(stretched).map(entry -> entry / length).toArray(); // v ← Hv / ‖Hv‖
    }
    return dot(v, timesHessian(data, v)); // L = v·Hv
  }

  /** Returns the rate above which descent diverges, given L. */
  public static double stableLimit(double largest) {
    // where 1 − ηL = −1
    return 2 / largest;
  }

  /** Returns the constant rate at which descent converges fastest, given L and μ. */
  public static double bestRate(double largest, double smallest) {
    // where 1 − ημ = −(1 − ηL)
    return 2 / (largest + smallest);
  }

  private static double[] timesHessian(Dataset data, double[] v) {
    double[] product = new double[v.length];
    for (double[] row : data.x()) {
      double weight = 2 * dot(row, v) / data.rows();
      for (int j = 0; j < v.length; j++) {
        product[j] += weight * row[j];
      }
    }
    return product; // Hv = 2Xᵀ(Xv) / N
  }
}
