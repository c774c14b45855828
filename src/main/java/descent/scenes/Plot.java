package descent.scenes;

import descent.lab.Box;
import descent.lab.Contours;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** One panel of a picture. A plot with no names for its axes is a map, and shows no numbers. */
public record Plot(String title, Axis x, Axis y, List<Line> lines) {
  /** How a line is drawn. */
  public enum Ink {
    BACKDROP,
    OTHER,
    YOURS,
    DOTS,
    GOAL
  }

  /** The values along one edge. */
  public record Axis(String name, double low, double high, boolean log) {
    public static Axis linear(String name, double low, double high) {
      return new Axis(name, low, high, false);
    }

    public static Axis log(String name, double low, double high) {
      return new Axis(name, low, high, true);
    }

    /** Returns 0 for the low end, and 1 for the high. */
    public double share(double value) {
      return log
          ? Math.log(Math.max(value, Double.MIN_NORMAL) / low) / Math.log(high / low)
          : (value - low) / (high - low);
    }
  }

  /** Points to join. Its name, if it has one, goes beside the last. */
  public record Line(String name, Ink ink, double[][] points) {
    public static Line of(String name, Ink ink, double[] xs, DoubleUnaryOperator y) {
      return new Line(
          name,
          ink,
          Arrays.stream(xs)
              .mapToObj(x -> new double[] {x, y.applyAsDouble(x)})
              .toArray(double[][]::new));
    }

    /** Takes the values at 1, 2, 3 and so on. */
    public static Line counted(String name, Ink ink, double[] values) {
      return of(
          name,
          ink,
          IntStream.rangeClosed(1, values.length).asDoubleStream().toArray(),
          x -> values[(int) x - 1]);
    }
  }

  /** Returns a path over the contours of a loss. */
  public static Plot map(
      String title,
      ToDoubleFunction<double[]> loss,
      Box box,
      List<double[]> minima,
      Ink ink,
      List<double[]> path) {
    List<Line> lines = new ArrayList<>();
    Contours.of(loss, box, 3).forEach(piece -> lines.add(new Line("", Ink.BACKDROP, piece)));
    lines.add(new Line("", ink, path.toArray(double[][]::new)));
    lines.add(new Line("", Ink.GOAL, minima.toArray(double[][]::new)));
    return new Plot(
        title,
        Axis.linear("", box.left(), box.right()),
        Axis.linear("", box.bottom(), box.top()),
        lines);
  }
}
