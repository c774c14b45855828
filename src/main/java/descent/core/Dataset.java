package descent.core;

import java.util.Arrays;

/**
 * Rows of features X and their targets y. There is no separate intercept: a model that wants one
 * has a column of ones. The arrays are shared, not copied, so read them and leave them as they are.
 */
public final class Dataset {
  private final double[][] x;
  private final double[] y;

  private Dataset(double[][] x, double[] y) {
    this.x = x;
    this.y = y;
  }

  /** Wraps at least one row, all of one length, and a target for each. */
  public static Dataset of(double[][] x, double[] y) {
    Require.atLeastOne("the number of rows", x.length);
    if (x.length != y.length) {
      throw new IllegalArgumentException(x.length + " rows have " + y.length + " targets");
    }
    for (double[] row : x) {
      if (row.length != x[0].length) {
        throw new IllegalArgumentException(
            "rows differ in length: " + x[0].length + " and " + row.length);
      }
    }
    return new Dataset(x, y);
  }

  /** Returns X: {@code x()[i][j]} is feature j of row i. */
  public double[][] x() {
    return x;
  }

  /** Returns y: {@code y()[i]} is the target of row i. */
  public double[] y() {
    return y;
  }

  /** Returns N, the number of rows. */
  public int rows() {
    return y.length;
  }

  /** Returns p, the number of features, which is also the length of θ. */
  public int columns() {
    return x[0].length;
  }

  /** Returns feature j of every row, in a new array. */
  public double[] column(int j) {
    double[] column = new double[x.length];
    for (int i = 0; i < x.length; i++) {
      column[i] = x[i][j];
    }
    return column;
  }

  /** Returns the rows with these indices, in this order. */
  public Dataset select(int... indices) {
    Require.atLeastOne("the number of rows", indices.length);
    if (isEveryRowInOrder(indices)) {
      return this;
    }
    double[][] selectedX = new double[indices.length][];
    double[] selectedY = new double[indices.length];
    for (int i = 0; i < indices.length; i++) {
      selectedX[i] = x[indices[i]];
      selectedY[i] = y[indices[i]];
    }
    return new Dataset(selectedX, selectedY);
  }

  private boolean isEveryRowInOrder(int[] indices) {
    int inPlace = 0;
    while (inPlace < indices.length && indices[inPlace] == inPlace) {
      inPlace++;
    }
    return inPlace == indices.length && inPlace == y.length;
  }

  @Override
  public String toString() {
    return "X = " + Arrays.deepToString(x) + ", y = " + Arrays.toString(y);
  }
}
