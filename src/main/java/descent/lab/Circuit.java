package descent.lab;

import descent.core.Contest;
import descent.core.Dataset;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Racer;
import descent.core.Vectors;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealVector;

/** The problems of the race. Each seed generates new data, and a new start. */
public enum Circuit {
  SCALED("least squares, with column scales from 0.01 to 10", 1, 10, 0),
  ROTATED("least squares with those scales, rotated", 1, 10, 0),
  SPIRALS("two spirals, with 32 tanh units", 32, 4, 32);

  private static final int ROWS = 64;

  private final String title;
  private final int rows;
  private final int columns;
  private final int units;

  /** θ is a matrix of so many rows and columns. */
  Circuit(String title, int rows, int columns, int units) {
    this.title = title;
    this.rows = rows;
    this.columns = columns;
    this.units = units;
  }

  public String title() {
    return title;
  }

  public Objective objective(Contest parts, int seed) {
    return parts.objective(this == SPIRALS ? spirals(seed) : leastSquares(seed), units);
  }

  public Optimizer optimizer(Contest parts, Racer racer) {
    return parts.optimizer(racer, rows, columns);
  }

  /** Hidden units that started alike would stay alike, so the network starts at random. */
  public double[] start(int seed) {
    NumpyRandom random = new NumpyRandom(seed + 1000);
    double[] theta = new double[rows * columns];
    Arrays.setAll(
        theta, j -> units == 0 ? 0 : random.normal() * (j % columns == columns - 1 ? 0.1 : 1));
    return theta;
  }

  /** The targets have no noise, so the minimum is 0. Rotating changes neither that nor κ. */
  private Dataset leastSquares(int seed) {
    NumpyRandom random = new NumpyRandom(seed);
    double[][] x = new double[ROWS][columns];
    for (double[] row : x) {
      Arrays.setAll(row, j -> random.normal() * StrictMath.pow(10, -2 + 3.0 * j / (columns - 1)));
    }
    double[] truth = DoubleStream.generate(random::normal).limit(columns).toArray();
    double[] y = MatrixUtils.createRealMatrix(x).operate(truth);
    for (int turn = 0; this == ROTATED && turn < columns; turn++) {
      // An even number of reflections makes a rotation.
      RealVector normal =
          new ArrayRealVector(DoubleStream.generate(random::normal).limit(columns).toArray())
              .unitVector();
      Arrays.setAll(
          x,
          i ->
              new ArrayRealVector(x[i])
                  .combine(1, -2 * Vectors.dot(x[i], normal.toArray()), normal)
                  .toArray());
    }
    return Dataset.of(x, y);
  }

  private static Dataset spirals(int seed) {
    NumpyRandom random = new NumpyRandom(seed);
    double[][] x = new double[ROWS][];
    double[] y = new double[ROWS];
    for (int i = 0; i < ROWS; i++) {
      double along = 0.1 + 0.9 * random.uniform();
      double angle = 2 * Math.PI * along;
      y[i] = i % 2 == 0 ? 1 : -1;
      x[i] =
          new double[] {
            2 * along * y[i] * StrictMath.cos(angle), 2 * along * y[i] * StrictMath.sin(angle), 1
          };
    }
    return Dataset.of(x, y);
  }
}
