package descent.checks.large;

import descent.checks.support.Fit;
import descent.checks.support.Runs;
import descent.checks.support.Sketch;
import descent.checks.support.StandIns;
import descent.core.Dataset;
import descent.lab.LeastSquares;
import descent.large.Fista;
import descent.large.Svrg;
import descent.scenes.Picture;
import descent.scenes.Plot;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;

/** The pictures for a pass. Each runs only the exercise whose descriptor names it. */
public final class Scenes {
  private Scenes() {}

  public static Picture noFloor() {
    Dataset data = Sketch.line(40, 1);
    LeastSquares squares = new LeastSquares(data);
    ToDoubleFunction<double[]> excess =
        theta -> Math.max(0, squares.mse(theta) - squares.mse(squares.minimum()));
    Random random = new Random(1);
    Supplier<List<int[]>> draws =
        () -> random.ints(40, 0, data.rows()).mapToObj(row -> new int[] {row}).toList();
    List<double[]> yours =
        Runs.walk(
            new double[2],
            20,
            theta -> Svrg.epoch(theta, StandIns.SQUARED_ERROR, data, draws.get(), 0.02));
    List<double[]> sgd =
        Runs.walk(
            new double[2],
            20,
            theta ->
                draws
                    .get()
                    .forEach(
                        batch ->
                            StandIns.DESCENT.step(
                                theta, StandIns.SQUARED_ERROR.on(data.select(batch)), 0.02)));
    return Sketch.losses(
        "the MSE above its minimum, after each epoch of 40 rows",
        Plot.Axis.log("excess", 1e-14, 10),
        "yours",
        Runs.along(yours, excess),
        "SGD",
        Runs.along(sgd, excess));
  }

  /** The targets are 0, so the minimum is 0 too. The columns' scales fall away slowly. */
  public static Picture accelerated() {
    double[] scales = Runs.powers(0.5, -1.5, 10);
    Dataset data =
        Dataset.of(
            MatrixUtils.createRealDiagonalMatrix(scales).getData(), new double[scales.length]);
    double[] start = Runs.evenly(1, 1, scales.length);
    ToDoubleFunction<double[]> loss =
        theta ->
            StandIns.SQUARED_ERROR.value(theta, data) / 2
                + 1e-5 * new ArrayRealVector(theta, 0, theta.length - 1).getL1Norm();
    double[] yours = new double[200];
    Arrays.setAll(
        yours,
        k ->
            loss.applyAsDouble(
                new Fit(start, data)
                    .movedBy((theta, rows) -> Fista.fit(theta, rows, 1e-5, 1, k + 1))));
    List<double[]> plain =
        Runs.walk(
            start,
            yours.length,
            theta ->
                System.arraycopy(
                    Fista.proximalStep(theta, data, 1e-5, 1), 0, theta, 0, theta.length));
    return Sketch.losses(
        "the lasso's loss above its minimum",
        Plot.Axis.log("gap", 1e-6, 1),
        "your FISTA",
        yours,
        "no momentum",
        Runs.along(plain, loss));
  }
}
