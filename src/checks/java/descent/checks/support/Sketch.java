package descent.checks.support;

import descent.core.Dataset;
import descent.core.Schedule;
import descent.core.Vectors;
import descent.lab.Box;
import descent.lab.LeastSquares;
import descent.scenes.Plot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.math3.util.MathArrays;

/** What the chapters' scenes share: small made-up data, and a plain descent of our own. */
public final class Sketch {
  private Sketch() {}

  /** Returns rows (x, 1) about the line y = 2x + 1, with x from −1 to 3. */
  public static Dataset line(int rows, double noise) {
    Random random = new Random(1);
    double[][] x =
        Arrays.stream(evenly(-1, 3, rows))
            .mapToObj(value -> new double[] {value, 1})
            .toArray(double[][]::new);
    return Dataset.of(
        x,
        Arrays.stream(x)
            .mapToDouble(row -> 2 * row[0] + 1 + noise * random.nextGaussian())
            .toArray());
  }

  public static double[] evenly(double from, double to, int count) {
    return IntStream.range(0, count)
        .mapToDouble(k -> from + k * (to - from) / (count - 1))
        .toArray();
  }

  /** Returns powers of ten, at even steps of the exponent. */
  public static double[] powers(double from, double to, int count) {
    return Arrays.stream(evenly(from, to, count)).map(power -> Math.pow(10, power)).toArray();
  }

  public static double[] mseGradient(double[] theta, Dataset data) {
    double[] residuals = Vectors.residuals(theta, data);
    return IntStream.range(0, theta.length)
        .mapToDouble(j -> 2 * Vectors.dot(data.column(j), residuals) / data.rows())
        .toArray();
  }

  /** Returns the start, and θ after each step. The schedule is given {@code loss} before each. */
  public static List<double[]> descend(
      double[] start,
      int steps,
      Schedule schedule,
      ToDoubleFunction<double[]> loss,
      UnaryOperator<double[]> gradient) {
    List<double[]> path = new ArrayList<>(List.of(start));
    for (int t = 1; t <= steps; t++) {
      double[] theta = path.get(t - 1);
      double rate = schedule.rate(t, loss.applyAsDouble(theta));
      path.add(
          MathArrays.ebeSubtract(theta, MathArrays.scale(rate, gradient.apply(theta.clone()))));
    }
    return path;
  }

  public static double[] last(List<double[]> path) {
    return path.get(path.size() - 1);
  }

  /** Returns a path over the contours of the MSE. */
  public static Plot overMse(String title, Dataset data, Plot.Ink ink, List<double[]> path) {
    LeastSquares squares = new LeastSquares(data);
    double[] best = squares.minimum();
    return Plot.map(title, squares::mse, Box.around(best[0], best[1], 3), List.of(best), ink, path);
  }

  /** Returns the rows as dots, with these lines through them. */
  public static Plot fit(String title, Dataset data, double top, Plot.Line... lines) {
    double[][] dots =
        IntStream.range(0, data.rows())
            .mapToObj(i -> new double[] {data.x()[i][0], data.y()[i]})
            .toArray(double[][]::new);
    return new Plot(
        title,
        Plot.Axis.linear("x", -1, 3),
        Plot.Axis.linear("y", -3, top),
        List.of(ArrayUtils.add(lines, new Plot.Line("", Plot.Ink.DOTS, dots))));
  }

  public static Plot.Line straight(String name, Plot.Ink ink, double[] theta) {
    return Plot.Line.of(name, ink, new double[] {-1, 3}, x -> theta[0] * x + theta[1]);
  }
}
