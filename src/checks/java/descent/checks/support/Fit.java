package descent.checks.support;

import static descent.checks.support.Expect.expectEqual;

import descent.core.Dataset;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.util.MathArrays;

/** A model and some rows. Each accessor returns a copy, for the code under test to have. */
public record Fit(double[] theta, Dataset data) {
  /** Deals the numbers out to θ, X and y, going round again if they run out. */
  static Fit from(int rows, int columns, double[] numbers) {
    double[] theta = new double[columns];
    double[][] x = new double[rows][columns];
    double[] y = new double[rows];
    int next = 0;
    for (int j = 0; j < columns; j++) {
      theta[j] = numbers[next++ % numbers.length];
    }
    for (int i = 0; i < rows; i++) {
      for (int j = 0; j < columns; j++) {
        x[i][j] = numbers[next++ % numbers.length];
      }
      y[i] = numbers[next++ % numbers.length];
    }
    return new Fit(theta, Dataset.of(x, y));
  }

  @Override
  public double[] theta() {
    return theta.clone();
  }

  @Override
  public Dataset data() {
    return Dataset.of(x().getData(), data.y().clone());
  }

  public RealMatrix x() {
    return MatrixUtils.createRealMatrix(data.x());
  }

  public RealVector y() {
    return MatrixUtils.createRealVector(data.y());
  }

  /** Returns θ with one entry moved. */
  public double[] nudged(int parameter, double by) {
    double[] moved = theta();
    moved[parameter] += by;
    return moved;
  }

  /** Returns this or, if {@code fresh}, other numbers for θ and y, and one row fewer. */
  public Fit varied(boolean fresh) {
    if (!fresh) {
      return this;
    }
    Dataset rest = data().select(IntStream.range(1, data.rows()).toArray());
    return new Fit(
        MathArrays.scale(-0.7, theta), Dataset.of(rest.x(), MathArrays.scale(1.3, rest.y())));
  }

  /** Returns the same problem with X and y multiplied by these, and θ to suit. */
  public Fit inUnits(double ofX, double ofY) {
    return new Fit(
        MathArrays.scale(ofY / ofX, theta),
        Dataset.of(x().scalarMultiply(ofX).getData(), MathArrays.scale(ofY, data.y())));
  }

  /** Returns θ with one of the rows. */
  public Fit row(int i) {
    return new Fit(theta, data.select(i));
  }

  /** Returns what some code leaves in a copy of θ. */
  public double[] movedBy(BiConsumer<double[], Dataset> code) {
    double[] moved = theta();
    code.accept(moved, data());
    return moved;
  }

  /** Runs the code under test on copies of θ and the rows, and expects it to leave them alone. */
  public void expectUntouchedBy(BiConsumer<double[], Dataset> code) {
    double[] givenTheta = theta();
    Dataset given = data();
    code.accept(givenTheta, given);
    expectEqual("The caller's θ after the call", givenTheta, theta);
    expectEqual("The caller's X after the call", given.x(), data.x());
    expectEqual("The caller's y after the call", given.y(), data.y());
  }

  /** Writes the rows without θ. */
  public static String show(Dataset data) {
    return "X = " + Numbers.show(data.x()) + ", y = " + Numbers.show(data.y());
  }

  @Override
  public String toString() {
    return "θ = " + Numbers.show(theta) + ", " + show(data);
  }
}
