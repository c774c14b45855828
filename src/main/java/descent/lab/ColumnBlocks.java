package descent.lab;

import descent.core.Dataset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A data set laid out for a quick gradient of the MSE: by column, in blocks of rows that fit the
 * processor's cache. Every sum adds its terms in the order of the solution's loops, so the result
 * is the same to the last bit. That matters, as some runs amplify rounding until it shows.
 */
final class ColumnBlocks {
  private static final int NUMBERS_IN_BLOCK = 40_000;

  /** How many columns {@link #predict} and {@link #accumulate} take at once, found by timing. */
  private static final int PREDICTED = 4;

  private static final int ACCUMULATED = 7;

  /** Columns of zeros follow the data's, to fill the last group. */
  private record Block(double[][] columns, double[] targets) {}

  private final List<Block> blocks = new ArrayList<>();
  private final int rows;
  private final int paddedColumns;

  ColumnBlocks(Dataset data) {
    rows = data.rows();
    paddedColumns = data.columns() + ACCUMULATED;
    int height = Math.max(1, NUMBERS_IN_BLOCK / data.columns());
    for (int first = 0; first < rows; first += height) {
      int end = Math.min(rows, first + height);
      Dataset part =
          Dataset.of(
              Arrays.copyOfRange(data.x(), first, end), Arrays.copyOfRange(data.y(), first, end));
      double[] zeros = new double[part.rows()];
      double[][] columns = new double[paddedColumns][];
      Arrays.setAll(columns, j -> j < part.columns() ? part.column(j) : zeros);
      blocks.add(new Block(columns, part.y()));
    }
  }

  /** Returns 2Xᵀ(Xθ − y) / N. */
  double[] mseGradient(double[] theta) {
    double[] padded = Arrays.copyOf(theta, paddedColumns);
    double[] gradient = new double[paddedColumns];
    for (Block block : blocks) {
      double[] perRow = new double[block.targets.length];
      for (int j = 0; j < theta.length; j += PREDICTED) {
        predict(perRow, block.columns, padded, j);
      }
      toWeights(perRow, block.targets, rows);
      for (int j = 0; j < theta.length; j += ACCUMULATED) {
        accumulate(gradient, perRow, block.columns, j);
      }
    }
    return Arrays.copyOf(gradient, theta.length);
  }

  private static void predict(double[] predictions, double[][] columns, double[] theta, int j) {
    double[] x0 = columns[j];
    double[] x1 = columns[j + 1];
    double[] x2 = columns[j + 2];
    double[] x3 = columns[j + 3];
    double t0 = theta[j];
    double t1 = theta[j + 1];
    double t2 = theta[j + 2];
    double t3 = theta[j + 3];
    for (int i = 0; i < predictions.length; i++) {
      predictions[i] = predictions[i] + x0[i] * t0 + x1[i] * t1 + x2[i] * t2 + x3[i] * t3;
    }
  }

  private static void toWeights(double[] predictions, double[] targets, double rows) {
    for (int i = 0; i < predictions.length; i++) {
      predictions[i] = 2 * (predictions[i] - targets[i]) / rows;
    }
  }

  /** One sum must wait for each of its additions, so several go side by side. */
  private static void accumulate(double[] gradient, double[] weights, double[][] columns, int j) {
    double[] x0 = columns[j];
    double[] x1 = columns[j + 1];
    double[] x2 = columns[j + 2];
    double[] x3 = columns[j + 3];
    double[] x4 = columns[j + 4];
    double[] x5 = columns[j + 5];
    double[] x6 = columns[j + 6];
    double g0 = gradient[j];
    double g1 = gradient[j + 1];
    double g2 = gradient[j + 2];
    double g3 = gradient[j + 3];
    double g4 = gradient[j + 4];
    double g5 = gradient[j + 5];
    double g6 = gradient[j + 6];
    for (int i = 0; i < weights.length; i++) {
      double weight = weights[i];
      g0 += weight * x0[i];
      g1 += weight * x1[i];
      g2 += weight * x2[i];
      g3 += weight * x3[i];
      g4 += weight * x4[i];
      g5 += weight * x5[i];
      g6 += weight * x6[i];
    }
    System.arraycopy(new double[] {g0, g1, g2, g3, g4, g5, g6}, 0, gradient, j, ACCUMULATED);
  }
}
