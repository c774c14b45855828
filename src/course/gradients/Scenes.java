package descent.checks.gradients;

import descent.checks.support.Runs;
import descent.checks.support.Sketch;
import descent.checks.support.StandIns;
import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Objective;
import descent.gradients.Huber;
import descent.gradients.Logistic;
import descent.gradients.Softmax;
import descent.scenes.Picture;
import descent.scenes.Plot;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** The pictures for a pass. Each runs only the exercise whose descriptor names it. */
public final class Scenes {
  private static final double[] XS = Runs.evenly(-1, 3, 60);

  private Scenes() {}

  public static Picture wildRow() {
    Dataset data = Sketch.line(14, 0.3);
    data.y()[1] = 18;
    double[] yours = Runs.last(Runs.descend(new Huber(0.5).on(data), new double[2], 500, 0.3));
    double[] squares = StandIns.closedForm(data);
    return new Picture(
        Sketch.fit(
            "one wild row",
            data,
            18,
            Sketch.straight("the MSE", Plot.Ink.OTHER, squares),
            Sketch.straight("your Huber", Plot.Ink.YOURS, yours)),
        Map.of("slope", yours[0], "other", squares[0]));
  }

  public static Picture chances() {
    Random random = new Random(1);
    Dataset data = labelled(x -> random.nextDouble() < 1 / (1 + Math.exp(3 - 3 * x)) ? 1 : 0);
    Objective loss = new Logistic().on(data);
    double[] theta = Runs.last(Runs.descend(loss, new double[2], 500, 1));
    return new Picture(
        chances(
            "yes and no, and the chance of a yes",
            Plot.Line.of(
                "yours", Plot.Ink.YOURS, XS, x -> 1 / (1 + Math.exp(-theta[0] * x - theta[1]))),
            new Plot.Line(
                "",
                Plot.Ink.DOTS,
                IntStream.range(0, XS.length)
                    .mapToObj(i -> new double[] {XS[i], data.y()[i]})
                    .toArray(double[][]::new))),
        Map.of(
            "first",
            loss.value(new double[2]),
            "loss",
            loss.value(theta),
            "middle",
            -theta[1] / theta[0]));
  }

  public static Picture threeClasses() {
    Loss softmax = new Softmax(3);
    Objective loss = softmax.on(labelled(x -> x < 0.3 ? 0 : x < 1.7 ? 1 : 2));
    double[] theta = Runs.last(Runs.descend(loss, new double[6], 500, 0.7));
    // The loss of a single row is minus the log of its class's chance.
    Plot.Line[] lines = new Plot.Line[3];
    Arrays.setAll(
        lines,
        k ->
            Plot.Line.of(
                "",
                k == 1 ? Plot.Ink.YOURS : Plot.Ink.OTHER,
                XS,
                x ->
                    Math.exp(
                        -softmax.value(
                            theta, Dataset.of(new double[][] {{x, 1}}, new double[] {k})))));
    return new Picture(
        chances("your chances for the classes 0, 1 and 2", lines),
        Map.of("first", loss.value(new double[6]), "loss", loss.value(theta)));
  }

  private static Dataset labelled(DoubleUnaryOperator label) {
    return Dataset.of(Sketch.line(XS.length, 0).x(), Arrays.stream(XS).map(label).toArray());
  }

  private static Plot chances(String title, Plot.Line... lines) {
    return new Plot(
        title, Plot.Axis.linear("x", -1, 3), Plot.Axis.linear("chance", 0, 1), List.of(lines));
  }
}
