package descent.conditioning;

import descent.core.Dataset;
import java.util.Arrays;

/*
 * Standardizing the features
 *
 * If one column is in metres and another in millimetres, the loss is a narrow
 * valley. Its steepest curvature divided by its flattest is the "condition
 * number" κ, and descent needs about κ steps. A column's mean square sets the
 * curvature along its parameter, so making those equal tends to lower κ:
 *
 *     μⱼ = (1/N) Σᵢ xᵢⱼ
 *     σⱼ = √((1/N) Σᵢ (xᵢⱼ − μⱼ)²)      or 1 if column j is constant
 *     zᵢⱼ = (xᵢⱼ − μⱼ) / σⱼ
 *
 * μ and σ come from the training rows alone, whichever rows you scale: a model
 * must not peek at those it is judged on. The last column is the intercept's
 * ones, and stays as it is, as do the targets.
 *
 * Rounding can leave a constant column with a tiny σ, and a real column may be
 * tinier still, so test whether its values are all equal. data.x() gives the
 * rows and data.y() the targets, and Dataset.of(x, y) makes a new set.
 */
public final class Standardize {
  private Standardize() {}

  /** Returns a scaled copy of the rows, by the training rows' means and deviations. */
  public static Dataset scale(Dataset rows, Dataset training) {
    throw new UnsupportedOperationException("TODO");
  }

  /** Returns a new θ that predicts from unscaled rows what this one does from scaled rows. */
  public static double[] original(double[] theta, Dataset training) {
    throw new UnsupportedOperationException("TODO");
  }
}
