package descent.checks.support;

import descent.core.Dataset;
import descent.core.Objective;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.util.MathArrays;

/**
 * A random convex loss that is not quadratic: the mean of log cosh(x·θ − y) over rows of length 1.
 * It curves by at most L = 1, and its gradient is never longer than 1.
 */
public final class Valley implements Objective {
  private final double[][] x;
  private final double[] y;

  Valley(int rows, int dimension, long seed) {
    Random random = Checks.random(seed);
    x = new double[rows][];
    for (int i = 0; i < rows; i++) {
      double[] row = DoubleStream.generate(random::nextGaussian).limit(dimension).toArray();
      x[i] = MathArrays.scale(1 / MathArrays.safeNorm(row), row);
    }
    y = random.doubles(rows, -3, 3).toArray();
  }

  public int dimension() {
    return x[0].length;
  }

  @Override
  public double value(double[] theta) {
    double sum = 0;
    for (int i = 0; i < y.length; i++) {
      sum += Math.log(Math.cosh(MathArrays.linearCombination(x[i], theta) - y[i]));
    }
    return sum / y.length;
  }

  @Override
  public double[] gradient(double[] theta) {
    double[] gradient = new double[dimension()];
    for (int i = 0; i < y.length; i++) {
      double pull = Math.tanh(MathArrays.linearCombination(x[i], theta) - y[i]);
      gradient = MathArrays.ebeAdd(gradient, MathArrays.scale(pull / y.length, x[i]));
    }
    return gradient;
  }

  @Override
  public String toString() {
    return "mean log cosh(Xθ − y) from θ = 0, " + Fit.show(Dataset.of(x, y));
  }
}
