package descent.core;

import java.util.Arrays;

/** Arithmetic from the first chapter, for later exercises that have other things to teach. */
public final class Vectors {
  private Vectors() {}

  /** Returns a·b. */
  public static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  /** Returns Xθ − y in a new array. */
  public static double[] residuals(double[] theta, Dataset data) {
    double[] residuals = new double[data.rows()];
    Arrays.setAll(residuals, i -> dot(data.x()[i], theta) - data.y()[i]);
    return residuals;
  }
}
