package descent.checks.batching;

import static descent.scenes.Plot.Ink.OTHER;
import static descent.scenes.Plot.Ink.YOURS;

import descent.batching.Epochs;
import descent.batching.FullBatch;
import descent.batching.MiniBatch;
import descent.batching.Stochastic;
import descent.checks.support.Runs;
import descent.checks.support.Sketch;
import descent.checks.support.StandIns;
import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Schedule;
import descent.lab.LeastSquares;
import descent.scenes.Picture;
import descent.scenes.Plot;
import descent.scenes.Plot.Axis;
import descent.scenes.Plot.Line;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

/** The pictures for a pass. Each runs only the exercise whose descriptor names it. */
public final class Scenes {
  private static final int ROWS = 100;

  private Scenes() {}

  public static Picture exact() {
    return beside("your full batch", new FullBatch(ROWS), "one row", Scenes::oneRow);
  }

  public static Picture noisy() {
    return beside(
        "your single rows",
        new Stochastic(ROWS),
        "the full batch",
        any -> IntStream.range(0, ROWS).toArray());
  }

  public static Picture calmer() {
    return beside("your batches of 16", new MiniBatch(ROWS, 16), "one row", Scenes::oneRow);
  }

  public static Picture everyRow() {
    double[] passes = seen(new Epochs(ROWS, 1));
    double[] draws = seen(Scenes::oneRow);
    return new Picture(
        new Plot(
            "different rows seen, of " + ROWS,
            Axis.linear("rows drawn", 1, 2 * ROWS),
            Axis.linear("seen", 0, ROWS),
            List.of(
                Line.counted("your epochs", YOURS, passes),
                Line.counted("drawn afresh", OTHER, draws))),
        Map.of("seen", passes[ROWS - 1], "other", draws[ROWS - 1]));
  }

  private static int[] oneRow(Random random) {
    return new int[] {random.nextInt(ROWS)};
  }

  private static double[] seen(Batching batching) {
    Random random = new Random(1);
    Set<Integer> rows = new HashSet<>();
    double[] counts = new double[2 * ROWS];
    for (int t = 0; t < counts.length; t++) {
      rows.add(batching.next(random)[0]);
      counts[t] = rows.size();
    }
    return counts;
  }

  private static Picture beside(String name, Batching yours, String otherName, Batching other) {
    Dataset data = Sketch.line(ROWS, 1.5);
    List<double[]> path = descend(yours, data);
    List<double[]> otherPath = descend(other, data);
    return new Picture(
        List.of(
            Sketch.overMse(name, data, YOURS, path),
            Sketch.overMse(otherName, data, OTHER, otherPath)),
        Map.of("distance", distance(path, data), "other", distance(otherPath, data)));
  }

  private static List<double[]> descend(Batching batching, Dataset data) {
    Random random = new Random(1);
    return Runs.descend(
        new double[] {-0.5, 2.5},
        120,
        Schedule.constant(0.05),
        any -> 0,
        theta -> StandIns.SQUARED_ERROR.gradient(theta, data.select(batching.next(random))));
  }

  /** Returns how far from the minimum the second half of a path is, on average. */
  private static double distance(List<double[]> path, Dataset data) {
    double[] best = new LeastSquares(data).minimum();
    return path.stream()
        .skip(path.size() / 2)
        .mapToDouble(theta -> MathArrays.distance(theta, best))
        .average()
        .orElseThrow();
  }
}
