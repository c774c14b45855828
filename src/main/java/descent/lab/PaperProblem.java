package descent.lab;

import descent.core.Dataset;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.linear.MatrixUtils;

/** Rebuilds the paper's data, split and starting point from its seed. */
public final class PaperProblem {
  public static final double NOISE = 0.1;

  private static final int SEED = 100;
  private static final int ROWS = 1000;
  private static final int FEATURES = 5;

  private PaperProblem() {}

  /** Returns the problem as the authors ran it. The last column is the intercept's ones. */
  public static Problem create() {
    return withNoise(NOISE);
  }

  /** Returns the same problem, with the same noise scaled to another standard deviation. */
  public static Problem withNoise(double noise) {
    NumpyRandom random = new NumpyRandom(SEED);
    double[][] x = features(random);
    double[] errors = DoubleStream.generate(random::normal).limit(ROWS).toArray();
    double[] truth = DoubleStream.generate(random::normal).limit(FEATURES + 1).toArray();
    double[] y = MatrixUtils.createRealMatrix(x).operate(truth);
    for (int i = 0; i < ROWS; i++) {
      y[i] += noise * errors[i];
    }
    return splitLikeThePaper(Dataset.of(x, y));
  }

  /** Holds out a random tenth of the rows, and starts where a new PyTorch linear layer would. */
  public static Problem splitLikeThePaper(Dataset data) {
    int[] order = new NumpyRandom(SEED).permutation(data.rows());
    int heldOut = (data.rows() + 9) / 10;
    NumpyRandom random = new NumpyRandom(SEED);
    double[] start = new double[data.columns()];
    Arrays.setAll(start, j -> (2 * random.floatUniform() - 1) / Math.sqrt(data.columns() - 1));
    return new Problem(
        data.select(Arrays.copyOfRange(order, heldOut, order.length)),
        data.select(Arrays.copyOf(order, heldOut)),
        start);
  }

  private static double[][] features(NumpyRandom random) {
    double[][] x = new double[ROWS][FEATURES + 1];
    double largest = 0;
    for (double[] row : x) {
      for (int j = 0; j < FEATURES; j++) {
        row[j] = 101 * random.uniform();
        largest = Math.max(largest, row[j]);
      }
    }
    for (double[] row : x) {
      for (int j = 0; j < FEATURES; j++) {
        row[j] /= largest;
      }
      row[FEATURES] = 1;
    }
    return x;
  }
}
