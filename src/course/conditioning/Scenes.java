package descent.checks.conditioning;

import descent.checks.support.Quadratic;
import descent.checks.support.Runs;
import descent.checks.support.Sketch;
import descent.checks.support.StandIns;
import descent.conditioning.Standardize;
import descent.conditioning.StepSize;
import descent.conditioning.TunedMomentum;
import descent.core.Dataset;
import descent.core.Objective;
import descent.lab.LeastSquares;
import descent.scenes.Picture;
import descent.scenes.Plot;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.apache.commons.math3.util.MathArrays;

/** The pictures for a pass. Each runs only the exercise whose descriptor names it. */
public final class Scenes {
  private Scenes() {}

  public static Picture rounder() {
    Dataset line = Sketch.line(20, 0.3);
    Dataset raw =
        Dataset.of(
            Arrays.stream(line.x())
                .map(row -> new double[] {3 * row[0] + 4, 1})
                .toArray(double[][]::new),
            line.y());
    Dataset scaled = Standardize.scale(raw, raw);
    List<double[]> before = descend(raw);
    List<double[]> after = descend(scaled);
    return new Picture(
        List.of(
            Sketch.overMse("on your scaled rows", scaled, Plot.Ink.YOURS, after),
            Sketch.overMse("on the rows as they were", raw, Plot.Ink.OTHER, before)),
        Map.of(
            "before",
            curvatures(raw).getConditionNumber(),
            "after",
            curvatures(scaled).getConditionNumber(),
            "loss",
            excess(scaled, after),
            "other",
            excess(raw, before)));
  }

  private static List<double[]> descend(Dataset data) {
    double[] start = MathArrays.ebeAdd(StandIns.closedForm(data), new double[] {-2.5, 2});
    return Runs.descend(StandIns.SQUARED_ERROR.on(data), start, 20, 1 / curvatures(data).getNorm());
  }

  private static SingularValueDecomposition curvatures(Dataset data) {
    return new SingularValueDecomposition(StandIns.hessian(data));
  }

  private static double excess(Dataset data, List<double[]> path) {
    LeastSquares squares = new LeastSquares(data);
    return Math.max(0, squares.mse(Runs.last(path)) - squares.mse(squares.minimum()));
  }

  public static Picture rates() {
    Objective valley = Quadratic.along(1, 12);
    DoubleUnaryOperator loss =
        rate -> valley.value(Runs.last(Runs.descend(valley, new double[] {1, 1}, 40, rate)));
    double best = StepSize.bestRate(12, 1);
    double limit = StepSize.stableLimit(12);
    return new Picture(
        new Plot(
            "the loss after 40 steps at each rate, for L = 12 and μ = 1",
            Plot.Axis.linear("rate", 0, 0.2),
            Plot.Axis.log("loss", 1e-6, 1000),
            List.of(
                Plot.Line.of("", Plot.Ink.OTHER, Runs.evenly(0.001, 0.171, 171), loss),
                new Plot.Line(
                    "your best rate",
                    Plot.Ink.GOAL,
                    new double[][] {{best, loss.applyAsDouble(best)}}),
                new Plot.Line(
                    "your limit", Plot.Ink.YOURS, new double[][] {{limit, 1e-6}, {limit, 1000}}))),
        Map.of(
            "best",
            best,
            "limit",
            limit,
            "loss",
            loss.applyAsDouble(best),
            "other",
            loss.applyAsDouble(1.0 / 12)));
  }

  public static Picture rootOfKappa() {
    Objective valley = Quadratic.along(1, 100);
    double[] yours = new double[100];
    for (int steps = 1; steps <= yours.length; steps++) {
      double[] theta = {1, 1};
      TunedMomentum.minimize(theta, valley, 100, 1, steps);
      yours[steps - 1] = valley.value(theta);
    }
    double[] plain =
        Runs.along(Runs.descend(valley, new double[] {1, 1}, 100, 2.0 / 101), valley::value);
    return Sketch.losses(
        "a valley with κ = 100",
        Plot.Axis.log("loss", 1e-12, 1e4),
        "yours",
        yours,
        "descent",
        plain);
  }
}
