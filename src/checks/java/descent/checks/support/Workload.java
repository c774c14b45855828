package descent.checks.support;

import static descent.core.Vectors.dot;

import descent.core.Objective;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.util.MathArrays;

/**
 * One problem of the challenge. Every row has a residual x·θ − y, and the kind says what that
 * costs. A run starts at θ = 0, and ends when the loss has come most of the way down to its least.
 */
public final class Workload {
  public static final int DIMENSION = 8;

  private static final int BATCH = 4;

  /** The kinds of problem, each with its rows, and the share of the way down that may be left. */
  public enum Kind {
    NARROW_VALLEY(DIMENSION, 1e-6),
    UNEVEN_SCALES(DIMENSION, 1e-4),
    BENT_VALLEY(DIMENSION, 1e-4),
    KINKS(24, 1e-2),
    NOISY_SQUARES(48, 1e-2),
    NOISY_OUTLIERS(48, 2e-2);

    private final int rows;
    private final double left;

    Kind(int rows, double left) {
      this.rows = rows;
      this.left = left;
    }

    boolean isNoisy() {
      return this == NOISY_SQUARES || this == NOISY_OUTLIERS;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  private final Kind kind;
  private final long seed;
  private final double lossUnit;
  private final double thetaUnit;
  private final double[][] x;
  private final double[] y;
  private final int[] everyRow;
  private final double target;

  public Workload(Kind kind, long seed) {
    this.kind = kind;
    this.seed = seed;
    Random random = Checks.random(seed);
    lossUnit = Math.pow(10, random.nextDouble(-2, 2));
    thetaUnit = Math.pow(10, random.nextDouble(-2, 2));
    x = rows(random);
    everyRow = IntStream.range(0, kind.rows).toArray();
    double[] best = new double[DIMENSION];
    Arrays.setAll(best, j -> random.nextDouble(0.5, 1.5) * (random.nextBoolean() ? 1 : -1));
    y = Arrays.stream(x).mapToDouble(row -> dot(row, best)).toArray();
    // Twin rows with opposite errors leave the minimum where it is.
    for (int i = 0; kind.isNoisy() && i < y.length; i += 2) {
      double error = random.nextGaussian() * (kind == Kind.NOISY_OUTLIERS && i % 8 == 0 ? 20 : 2);
      y[i] += error;
      y[i + 1] -= error;
    }
    double least = loss(MathArrays.scale(thetaUnit, best), everyRow);
    target = least + kind.left * (loss(new double[DIMENSION], everyRow) - least);
  }

  public Kind kind() {
    return kind;
  }

  /** Returns roughly how far an entry of θ has to go. Only the tuning of baselines is told. */
  double thetaUnit() {
    return thetaUnit;
  }

  double lossUnit() {
    return lossUnit;
  }

  boolean isSolvedBy(double[] theta) {
    return loss(theta, everyRow) <= target;
  }

  /** Returns the objective for one run. Every run draws the same batches. */
  Objective objective() {
    SplittableRandom draws = new SplittableRandom(seed);
    return new Objective() {
      @Override
      public double value(double[] theta) {
        return loss(theta, batch(draws));
      }

      @Override
      public double[] gradient(double[] theta) {
        int[] rows = batch(draws);
        double[] r = residuals(theta, rows);
        double[] gradient = new double[DIMENSION];
        for (int i = 0; i < rows.length; i++) {
          double pull = slope(r, i) * lossUnit / thetaUnit / rows.length;
          for (int j = 0; j < DIMENSION; j++) {
            gradient[j] += pull * x[rows[i]][j];
          }
        }
        return gradient;
      }
    };
  }

  private int[] batch(SplittableRandom draws) {
    if (!kind.isNoisy()) {
      return everyRow;
    }
    int[] rows = new int[BATCH];
    Arrays.setAll(rows, i -> draws.nextInt(kind.rows));
    return rows;
  }

  private double loss(double[] theta, int[] rows) {
    double[] r = residuals(theta, rows);
    double sum = 0;
    for (int i = 0; i < r.length; i++) {
      sum += cost(r, i);
    }
    return lossUnit * sum / r.length;
  }

  private double[] residuals(double[] theta, int[] rows) {
    double[] r = new double[rows.length];
    for (int i = 0; i < r.length; i++) {
      r[i] = dot(x[rows[i]], theta) / thetaUnit - y[rows[i]];
    }
    return r;
  }

  private double cost(double[] r, int i) {
    return switch (kind) {
      case NARROW_VALLEY, NOISY_SQUARES -> r[i] * r[i];
      case UNEVEN_SCALES, NOISY_OUTLIERS -> Math.sqrt(1 + r[i] * r[i]);
      case BENT_VALLEY -> i % 2 == 0 ? r[i] * r[i] : 25 * bend(r, i) * bend(r, i);
      case KINKS -> Math.abs(r[i]);
    };
  }

  private double slope(double[] r, int i) {
    return switch (kind) {
      case NARROW_VALLEY, NOISY_SQUARES -> 2 * r[i];
      case UNEVEN_SCALES, NOISY_OUTLIERS -> r[i] / Math.sqrt(1 + r[i] * r[i]);
      case BENT_VALLEY -> i % 2 == 0 ? r[i] * (2 + 100 * bend(r, i + 1)) : 50 * bend(r, i);
      case KINKS -> Math.signum(r[i]);
    };
  }

  private static double bend(double[] r, int i) {
    return r[i] + r[i - 1] * r[i - 1];
  }

  private double[][] rows(Random random) {
    RealMatrix axes =
        kind == Kind.UNEVEN_SCALES
            ? MatrixUtils.createRealIdentityMatrix(DIMENSION)
            : Bowl.rotation(DIMENSION, random);
    double[][] rows = new double[kind.rows][];
    for (int i = 0; i < rows.length; i++) {
      double depth = i / (DIMENSION - 1.0);
      rows[i] =
          switch (kind) {
            case NARROW_VALLEY -> MathArrays.scale(Math.pow(30, -depth), axes.getRow(i));
            case UNEVEN_SCALES -> MathArrays.scale(10 * Math.pow(100, -depth), axes.getRow(i));
            case BENT_VALLEY -> axes.getRow(i);
            default ->
                kind.isNoisy() && i % 2 == 1
                    ? rows[i - 1]
                    : DoubleStream.generate(random::nextGaussian).limit(DIMENSION).toArray();
          };
    }
    return rows;
  }
}
