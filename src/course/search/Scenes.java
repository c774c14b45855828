package descent.checks.search;

import static descent.scenes.Plot.Ink.OTHER;
import static descent.scenes.Plot.Ink.YOURS;

import descent.checks.support.Runs;
import descent.scenes.Picture;
import descent.scenes.Plot;
import descent.scenes.Plot.Axis;
import descent.scenes.Plot.Line;
import descent.search.Annealing;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** The pictures for a pass. Each runs only the exercise whose descriptor names it. */
public final class Scenes {
  private Scenes() {}

  public static Picture escape() {
    DoubleUnaryOperator wells = x -> (x * x - 1) * (x * x - 1) - 0.4 * x;
    Random random = new Random(1);
    DoubleStream.Builder visited = DoubleStream.builder();
    // Each candidate is a copy of θ until it is nudged, so this sees the whole walk.
    Consumer<double[]> nudge =
        point -> {
          visited.add(point[0]);
          point[0] += 0.5 * random.nextGaussian();
        };
    double[] best =
        new Annealing(2, 0.98, new Random(2))
            .minimize(theta -> wells.applyAsDouble(theta[0]), new double[] {-1}, nudge, 300);
    Axis across = Axis.linear("θ", -2, 2);
    return new Picture(
        List.of(
            new Plot(
                "two valleys",
                across,
                Axis.linear("loss", -0.5, 2.5),
                List.of(
                    Line.of("", OTHER, Runs.evenly(-2, 2, 60), wells),
                    new Line(
                        "",
                        Plot.Ink.GOAL,
                        new double[][] {{best[0], wells.applyAsDouble(best[0])}}))),
            new Plot(
                "your walk, as it cools",
                Axis.linear("step", 1, 300),
                across,
                List.of(Line.counted("", YOURS, visited.build().toArray())))),
        Map.of(
            "first",
            wells.applyAsDouble(-1),
            "loss",
            wells.applyAsDouble(best[0]),
            "best",
            best[0]));
  }
}
