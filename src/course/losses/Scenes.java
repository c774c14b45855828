package descent.checks.losses;

import static descent.scenes.Plot.Ink.OTHER;
import static descent.scenes.Plot.Ink.YOURS;

import descent.checks.support.Runs;
import descent.checks.support.Sketch;
import descent.core.Dataset;
import descent.core.Schedule;
import descent.lab.Box;
import descent.lab.LeastSquares;
import descent.losses.Mae;
import descent.losses.Mse;
import descent.losses.NormalEquation;
import descent.losses.NumericalGradient;
import descent.scenes.Picture;
import descent.scenes.Plot;
import descent.scenes.Plot.Axis;
import descent.scenes.Plot.Line;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/** The pictures for a pass. Each runs only the exercise whose descriptor names it. */
public final class Scenes {
  private Scenes() {}

  public static Picture bowl() {
    Dataset data = Sketch.line(12, 0.7);
    Mse mse = new Mse();
    List<double[]> path =
        Runs.descend(
            new double[] {-0.5, 2.5},
            40,
            Schedule.constant(0.05),
            any -> 0,
            theta -> mse.gradient(theta, data));
    double[] best = new LeastSquares(data).minimum();
    return new Picture(
        List.of(
            Plot.map(
                "down your gradient, on your loss",
                theta -> mse.value(theta, data),
                Box.around(best[0], best[1], 3),
                List.of(best),
                YOURS,
                path),
            Sketch.fit(
                "the line, before and after",
                data,
                9,
                Sketch.straight("", OTHER, path.get(0)),
                Sketch.straight("", YOURS, Runs.last(path)))),
        Map.of("first", mse.value(path.get(0), data), "loss", mse.value(Runs.last(path), data)));
  }

  public static Picture outlier() {
    Dataset data = Sketch.line(12, 0.2);
    data.y()[1] = 17;
    double[] robust =
        Runs.last(
            Runs.descend(
                new double[2],
                2000,
                (t, any) -> 0.5 / Math.sqrt(t),
                any -> 0,
                theta -> new Mae().gradient(theta, data)));
    double[] squared = new LeastSquares(data).minimum();
    return new Picture(
        Sketch.fit(
            "one wild row",
            data,
            18,
            Sketch.straight("your MAE", YOURS, robust),
            Sketch.straight("the MSE", OTHER, squared)),
        Map.of("slope", robust[0], "other", squared[0]));
  }

  public static Picture bestLine() {
    Dataset data = Sketch.line(24, 0.7);
    double[] theta = NormalEquation.solve(data);
    return new Picture(
        Sketch.fit(
            "the best line, with no steps at all", data, 9, Sketch.straight("", YOURS, theta)),
        Map.of("slope", theta[0], "intercept", theta[1]));
  }

  public static Picture errors() {
    ToDoubleFunction<double[]> exp = theta -> Math.exp(theta[0]);
    DoubleUnaryOperator forward =
        h -> Math.abs(NumericalGradient.forward(exp, new double[] {1}, h)[0] - Math.E);
    DoubleUnaryOperator central =
        h -> Math.abs(NumericalGradient.central(exp, new double[] {1}, h)[0] - Math.E);
    double[] sizes = Runs.powers(-14, -1, 27);
    return new Picture(
        new Plot(
            "your slopes of exp(θ) at 1",
            Axis.log("h", 1e-14, 0.1),
            Axis.log("error", 1e-12, 1),
            List.of(
                Line.of("forward", OTHER, sizes, forward),
                Line.of("central", YOURS, sizes, central))),
        Map.of(
            "forward",
            forward.applyAsDouble(1e-5),
            "central",
            central.applyAsDouble(1e-5),
            "tiny",
            central.applyAsDouble(1e-14)));
  }
}
