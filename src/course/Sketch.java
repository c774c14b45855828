package descent.checks.support;

import descent.core.Dataset;
import descent.lab.Box;
import descent.lab.LeastSquares;
import descent.scenes.Landscape;
import descent.scenes.Picture;
import descent.scenes.Plot;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/** What the chapters' scenes share: small made-up data, and ways to draw it. */
public final class Sketch {
  private Sketch() {}

  /** Returns rows (x, 1) about the line y = 2x + 1, with x from −1 to 3. */
  public static Dataset line(int rows, double noise) {
    Random random = new Random(1);
    double[][] x =
        Arrays.stream(Runs.evenly(-1, 3, rows))
            .mapToObj(value -> new double[] {value, 1})
            .toArray(double[][]::new);
    return Dataset.of(
        x,
        Arrays.stream(x)
            .mapToDouble(row -> 2 * row[0] + 1 + noise * random.nextGaussian())
            .toArray());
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

  /** Draws the student's path beside another over a landscape, and measures where each ends. */
  public static Picture beside(
      Landscape land, String name, List<double[]> yours, String otherName, List<double[]> other) {
    ToDoubleFunction<double[]> loss = land.objective()::value;
    return new Picture(
        List.of(
            Plot.map(name, loss, land.box(), land.minima(), Plot.Ink.YOURS, yours),
            Plot.map(otherName, loss, land.box(), land.minima(), Plot.Ink.OTHER, other)),
        Map.of(
            "loss",
            loss.applyAsDouble(Runs.last(yours)),
            "other",
            loss.applyAsDouble(Runs.last(other))));
  }

  /** Draws the student's losses and another's against the step, and measures the last of each. */
  public static Picture losses(
      String title, Plot.Axis loss, String name, double[] yours, String otherName, double[] other) {
    return new Picture(
        new Plot(
            title,
            Plot.Axis.linear("step", 1, yours.length),
            loss,
            List.of(
                Plot.Line.counted(otherName, Plot.Ink.OTHER, other),
                Plot.Line.counted(name, Plot.Ink.YOURS, yours))),
        Map.of("loss", yours[yours.length - 1], "other", other[other.length - 1]));
  }
}
