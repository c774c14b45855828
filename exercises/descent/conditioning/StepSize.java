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
    throw new UnsupportedOperationException("TODO");
  }

  /** Returns the rate above which descent diverges, given L. */
  public static double stableLimit(double largest) {
    throw new UnsupportedOperationException("TODO");
  }

  /** Returns the constant rate at which descent converges fastest, given L and μ. */
  public static double bestRate(double largest, double smallest) {
    throw new UnsupportedOperationException("TODO");
  }
}
