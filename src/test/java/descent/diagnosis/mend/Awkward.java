package descent.diagnosis.mend;

import descent.checks.support.Checks;
import descent.core.Dataset;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Draws numbers for one trial. Its seed also sets their size, and whether they tie. */
final class Awkward {
  private final Random random;
  private final double scale;
  private final boolean whole;
  private final boolean mixed;

  Awkward(long seed) {
    random = Checks.random(seed);
    scale = unit();
    whole = oneIn(3);
    mixed = oneIn(5);
  }

  boolean oneIn(int n) {
    return random.nextInt(n) == 0;
  }

  int below(int n) {
    return random.nextInt(n);
  }

  int among(int... choices) {
    return choices[below(choices.length)];
  }

  double anyOf(double... choices) {
    return choices[below(choices.length)];
  }

  /** Returns a power of two, so that changing to it adds no rounding. */
  double unit() {
    return Math.scalb(1.0, among(0, 0, 0, 0, 0, 0, -4, 4, -12, 12, -30, 30, -70, 70, -120, 120));
  }

  double scale() {
    return scale;
  }

  /** Returns a number of about size 1, of either sign, or 0. */
  double plain() {
    return whole ? below(7) - 3 : oneIn(12) ? 0 : random.nextGaussian();
  }

  double positive() {
    return whole ? 1 + below(4) : Math.exp(random.nextGaussian());
  }

  double[] vector(int length, double size) {
    double common = oneIn(25) ? 0 : size;
    return DoubleStream.generate(() -> plain() * common * (mixed ? anyOf(1, 0x1p-20, 0x1p20) : 1))
        .limit(length)
        .toArray();
  }

  double[][] matrix(int rows, int columns, double size) {
    return Stream.generate(() -> vector(columns, size)).limit(rows).toArray(double[][]::new);
  }

  /** Returns a symmetric matrix that curves up in every direction. */
  double[][] bowl(int n, double size) {
    double[][] a = new double[n][n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < i; j++) {
        a[i][j] = size * plain() / (3 * n);
        a[j][i] = a[i][j];
      }
      a[i][i] = size * (1 + positive());
    }
    return a;
  }

  /** Returns rows whose last column is the intercept's ones, if that is asked for. */
  Dataset data(int rows, int columns, double size, boolean intercept) {
    double[][] x = new double[rows][columns];
    for (int j = 0; j < columns; j++) {
      double[] column = column(rows, size);
      for (int i = 0; i < rows; i++) {
        x[i][j] = intercept && j == columns - 1 ? 1 : column[i];
      }
    }
    return Dataset.of(x, vector(rows, anyOf(1, size)));
  }

  private double[] column(int rows, double size) {
    double[] column = vector(rows, size);
    double level = size * anyOf(1, -1, 0.1, -3);
    switch (below(12)) {
      case 0 -> Arrays.fill(column, level);
      case 1 -> Arrays.setAll(column, i -> level + 2 * Math.ulp(level) * (i % 2));
      case 2 -> Arrays.setAll(column, i -> level * 0x1p24 + column[i]);
      case 3 -> Arrays.setAll(column, i -> -Math.abs(column[i]));
      case 4 -> Arrays.setAll(column, i -> i == rows - 1 ? level : 0);
      default -> {}
    }
    return column;
  }
}
