package descent.checks.network;

import descent.checks.support.Runs;
import descent.checks.support.Sketch;
import descent.checks.support.StandIns;
import descent.core.Dataset;
import descent.core.Objective;
import descent.network.Autodiff;
import descent.network.Autodiff.Node;
import descent.network.Network;
import descent.scenes.Picture;
import descent.scenes.Plot;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** The pictures for a pass. Each runs only the exercise whose descriptor names it. */
public final class Scenes {
  private Scenes() {}

  public static Picture tangents() {
    double[] xs = Runs.evenly(-1.5, 1.5, 80);
    DoubleUnaryOperator value = x -> curve(new Node(x)).value;
    DoubleUnaryOperator slope =
        x -> {
          Node variable = new Node(x);
          return Autodiff.gradient(curve(variable), variable)[0];
        };
    double error =
        Arrays.stream(xs)
            .map(
                x ->
                    Math.abs(
                        slope.applyAsDouble(x)
                            - StandIns.slopes(at -> value.applyAsDouble(at[0]), new double[] {x})[
                                0]))
            .max()
            .orElseThrow();
    return new Picture(
        new Plot(
            "a function built of your operations",
            Plot.Axis.linear("x", -1.5, 1.5),
            Plot.Axis.linear("y", -3, 4),
            List.of(
                Plot.Line.of("its value", Plot.Ink.OTHER, xs, value),
                Plot.Line.of("your slope", Plot.Ink.YOURS, xs, slope))),
        Map.of("error", error));
  }

  private static Node curve(Node x) {
    Node square = Autodiff.times(x, x);
    return Autodiff.plus(Autodiff.tanh(Autodiff.plus(Autodiff.times(square, x), x)), square);
  }

  public static Picture bent() {
    double[][] x = Sketch.line(20, 0).x();
    Dataset data =
        Dataset.of(x, Arrays.stream(x).mapToDouble(row -> 2 * Math.sin(2 * row[0])).toArray());
    Objective network = new Network(data, 8);
    double[] theta =
        Runs.last(
            Runs.descend(
                network,
                IntStream.range(0, 24).mapToDouble(k -> Math.sin(k * k + 1)).toArray(),
                2000,
                0.03));
    // Against a target of −10, the root of one row's loss is the prediction plus 10.
    DoubleUnaryOperator predicted =
        at ->
            Math.sqrt(
                    new Network(Dataset.of(new double[][] {{at, 1}}, new double[] {-10}), 8)
                        .value(theta))
                - 10;
    double[] line = StandIns.closedForm(data);
    return new Picture(
        Sketch.fit(
            "a wave",
            data,
            3,
            Sketch.straight("a line", Plot.Ink.OTHER, line),
            Plot.Line.of("your network", Plot.Ink.YOURS, Runs.evenly(-1, 3, 80), predicted)),
        Map.of("loss", network.value(theta), "other", StandIns.SQUARED_ERROR.value(line, data)));
  }
}
