package descent.losses;

import descent.core.Dataset;

/*
 * The residual sum of squares
 *
 * A linear model predicts a row's target by weighting its features with the
 * parameters θ ("theta"). The residual is how far that prediction is off.
 * Squaring and adding the residuals scores θ with one number, and the rest of
 * this course is about making that number small.
 *
 *     prediction = x₀θ₀ + x₁θ₁ + …      for one row x
 *     r = prediction − y                for each row
 *     RSS = r₀² + r₁² + …
 *
 * With θ = [2, 1], the row [3, 4] predicts 10. If its target is 7, r = 3.
 *
 * data.x()[i] is row i, data.y()[i] is its target, and data.rows() counts them.
 */
public final class Rss {
  private Rss() {}

  /** Returns the prediction for one row. */
  public static double predict(double[] theta, double[] row) {
    double prediction = 0;
    for (int j = 0; j < theta.length; j++) {
      prediction += row[j] * theta[j];
    }
    return prediction; // prediction = x₀θ₀ + x₁θ₁ + …
  }

  /** Returns each row's prediction minus its target. */
  public static double[] residuals(double[] theta, Dataset data) {
    double[] residuals = new double[data.rows()];
    for (int i = 0; i < data.rows(); i++) {
      residuals[i] = predict(theta, data.x()[i]) - data.y()[i]; // r = Xθ − y
    }
    return residuals;
  }

  /** Returns the sum of the squared residuals. */
  public static double sumOfSquares(double[] theta, Dataset data) {
    double sum = 0;
    for (double residual : residuals(theta, data)) {
      sum += residual * residual;
    }
    return sum; // RSS = rᵀr
  }
}
