package descent.coordinates;

import static descent.core.Vectors.dot;
import static descent.core.Vectors.residuals;

import descent.core.Dataset;

/*
 * Coordinate descent
 *
 * Move one parameter at a time. A "sweep" visits j = 0, 1, … in order, and each
 * move sees those before it. With xⱼ for column j, there are two ways to move:
 *
 *     gradient step    δ = −η · 2 xⱼ·r / N
 *     exact minimum    δ = −xⱼ·r / xⱼ·xⱼ        or 0 for a column of zeros
 *
 *     θⱼ ← θⱼ + δ
 *     r ← r + δxⱼ
 *
 * The exact move needs no rate, and does not care how a column is scaled. The
 * last line keeps the residuals true without recomputing them, so that a whole
 * sweep costs N·p, like a single gradient, and not N·p².
 *
 * This chapter gives you data.column(j), dot(a, b) and residuals(theta, data).
 */
public final class CoordinateDescent {
  private CoordinateDescent() {}

  /** Takes one gradient step on the MSE in each coordinate, moving theta in place. */
  public static void gradientSweep(double[] theta, Dataset data, double learningRate) {
    double[] r = residuals(theta, data); // r = Xθ − y
    for (int j = 0; j < theta.length; j++) {
      double[] column = data.column(j);
      move(theta, j, -learningRate * 2 * dot(column, r) / data.rows(), r, column);
    }
  }

  /** Takes each coordinate to its exact minimum, moving theta in place. */
  public static void exactSweep(double[] theta, Dataset data) {
    double[] r = residuals(theta, data); // r = Xθ − y
    for (int j = 0; j < theta.length; j++) {
      double[] column = data.column(j);
      double size = dot(column, column);
      move(theta, j, size == 0 ? 0 : -dot(column, r) / size, r, column);
    }
  }

  private static void move(double[] theta, int j, double delta, double[] r, double[] column) {
    theta[j] += delta; // θⱼ ← θⱼ + δ
    for (int i = 0; i < r.length; i++) {
      r[i] += delta * column[i]; // r ← r + δxⱼ
    }
  }
}
