package descent.lab.data;

import descent.core.Dataset;
import org.apache.commons.math3.stat.StatUtils;

/** Scales features to mean 0 and deviation 1, by the figures of one set of rows. */
public final class Standardiser {
  private final double[] mean;
  private final double[] deviation;

  /** The last column is the intercept's, and stays as it is. */
  public Standardiser(Dataset data) {
    mean = new double[data.columns() - 1];
    deviation = new double[mean.length];
    for (int j = 0; j < mean.length; j++) {
      double[] column = data.column(j);
      mean[j] = StatUtils.mean(column);
      boolean constant = StatUtils.min(column) == StatUtils.max(column);
      deviation[j] = constant ? 0 : Math.sqrt(StatUtils.populationVariance(column));
    }
  }

  /** Returns new rows. A column that was constant teaches nothing, and becomes zeros. */
  public Dataset apply(Dataset data) {
    double[][] x = new double[data.rows()][];
    for (int i = 0; i < x.length; i++) {
      x[i] = data.x()[i].clone();
      for (int j = 0; j < mean.length; j++) {
        x[i][j] = deviation[j] == 0 ? 0 : (x[i][j] - mean[j]) / deviation[j];
      }
    }
    return Dataset.of(x, data.y());
  }

  /** Returns the θ that makes the same predictions from rows that are not scaled. */
  double[] undo(double[] theta) {
    double[] own = theta.clone();
    for (int j = 0; j < mean.length; j++) {
      own[j] = deviation[j] == 0 ? 0 : theta[j] / deviation[j];
      own[mean.length] -= own[j] * mean[j];
    }
    return own;
  }
}
