package descent.checks.constraints;

import descent.checks.support.Quadratic;
import descent.checks.support.Runs;
import descent.constraints.FrankWolfe;
import descent.constraints.MirrorDescent;
import descent.constraints.Projection;
import descent.core.Objective;
import descent.lab.Box;
import descent.scenes.Picture;
import descent.scenes.Plot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The pictures for a pass. Each runs only the exercise whose descriptor names it. */
public final class Scenes {
  /** A slanting valley, whose bottom is outside both sets. */
  private static final Quadratic VALLEY =
      new Quadratic(new double[][] {{2, 2}, {2, 4}}, new double[] {-4.4, -5.14});

  private static final double[] BOTTOM = {1.83, 0.37};

  private Scenes() {}

  public static Picture fenced() {
    UnaryOperator<double[]> nearest = v -> Projection.ball(v, new double[2], 1);
    List<double[]> path = new ArrayList<>();
    path.add(Projection.minimize(new double[] {-0.3, -0.9}, noting(path), nearest, 0.1, 100));
    double[][] edge =
        Arrays.stream(Runs.evenly(0, 2 * Math.PI, 60))
            .mapToObj(a -> new double[] {Math.cos(a), Math.sin(a)})
            .toArray(double[][]::new);
    return new Picture(
        within("your descent, in a ball", edge, path),
        Map.of("loss", excess(Runs.last(path)), "other", excess(nearest.apply(BOTTOM.clone()))));
  }

  public static Picture certified() {
    List<double[]> path = new ArrayList<>();
    double[] theta = FrankWolfe.minimize(noting(path), 2, 1, 0.01);
    path.add(theta);
    // On the edge from [1, 0] to [0, 1], the loss is least at [0.63, 0.37].
    double error = Math.max(0, excess(theta) - excess(new double[] {0.63, 0.37}));
    return new Picture(
        within(
            "your steps, in a diamond",
            new double[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}},
            path),
        Map.of("gap", FrankWolfe.gap(theta, VALLEY.gradient(theta), 1), "error", error));
  }

  public static Picture experts() {
    Random random = new Random(1);
    double[] usualLoss = {0, 0.15, 0.25, 0.35, 0.5};
    double[] p = {0.2, 0.2, 0.2, 0.2, 0.2};
    List<double[]> path =
        Runs.walk(
            p,
            250,
            chances -> {
              double[] losses =
                  Arrays.stream(usualLoss)
                      .map(mean -> mean + 0.5 * random.nextGaussian())
                      .toArray();
              System.arraycopy(MirrorDescent.step(chances.clone(), losses, 0.2), 0, chances, 0, 5);
            });
    List<Plot.Line> lines =
        IntStream.range(0, p.length)
            .mapToObj(
                j ->
                    Plot.Line.counted(
                        j == 0 ? "the best" : "",
                        j == 0 ? Plot.Ink.YOURS : Plot.Ink.OTHER,
                        Runs.along(path, chances -> chances[j])))
            .toList();
    return new Picture(
        new Plot(
            "your chances for five experts",
            Plot.Axis.linear("step", 1, 250),
            Plot.Axis.linear("chance", 0, 1),
            lines),
        Map.of("best", p[0]));
  }

  private static double excess(double[] theta) {
    return VALLEY.value(theta) - VALLEY.value(BOTTOM);
  }

  /** Returns the valley, which adds each point whose gradient is asked for to the path. */
  private static Objective noting(List<double[]> path) {
    return new Objective() {
      @Override
      public double value(double[] theta) {
        return VALLEY.value(theta);
      }

      @Override
      public double[] gradient(double[] theta) {
        path.add(theta.clone());
        return VALLEY.gradient(theta);
      }
    };
  }

  private static Plot within(String title, double[][] edge, List<double[]> path) {
    Plot map =
        Plot.map(
            title,
            Scenes::excess,
            new Box(-2, 3, -1.2, 1.2),
            List.of(BOTTOM),
            Plot.Ink.YOURS,
            path);
    List<Plot.Line> lines = new ArrayList<>(map.lines());
    lines.add(new Plot.Line("", Plot.Ink.OTHER, edge));
    return new Plot(title, map.x(), map.y(), lines);
  }
}
