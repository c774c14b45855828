package descent.checks.moreoptimizers;

import descent.checks.support.Quadratic;
import descent.checks.support.Runs;
import descent.checks.support.Sketch;
import descent.checks.support.StandIns;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.moreoptimizers.Adafactor;
import descent.moreoptimizers.Shampoo;
import descent.scenes.Landscape;
import descent.scenes.Picture;
import descent.scenes.Plot;
import java.util.Arrays;
import java.util.Random;
import org.apache.commons.math3.stat.StatUtils;

/** The pictures for a pass. Each runs only the exercise whose descriptor names it. */
public final class Scenes {
  private Scenes() {}

  public static Picture unevenLayer() {
    double[] scales = Runs.powers(0, -2, 6);
    double[] curvatures = new double[36];
    Arrays.setAll(curvatures, k -> scales[k / 6] * scales[k % 6]);
    Objective layer = Quadratic.along(curvatures);
    return Sketch.losses(
        "a 6 × 6 layer whose rows, and columns, differ 100-fold in curvature",
        Plot.Axis.log("mean θ²", 1e-6, 10),
        "yours, η = 0.1",
        errors(new Adafactor(6, 6, 0.8, 1e-30, 1e-3, 1), layer, 0.1),
        "plain descent, η = 1.9",
        errors(StandIns.DESCENT, layer, 1.9));
  }

  private static double[] errors(Optimizer optimizer, Objective layer, double rate) {
    double[] start = new Random(1).doubles(36, -2, 2).toArray();
    return Runs.along(
        Runs.walk(start, 60, theta -> optimizer.step(theta, layer, rate)),
        theta -> StatUtils.sumSq(theta) / theta.length);
  }

  public static Picture askew() {
    Landscape land = Landscape.valley(100, 45);
    Shampoo shampoo = new Shampoo(1, 2, 1e-4);
    double[] squares = new double[2];
    return Sketch.beside(
        land,
        "yours as one row, η = 2",
        Runs.walk(land.start().clone(), 60, theta -> shampoo.step(theta, land.objective(), 2)),
        "Adagrad, η = 2",
        Runs.walk(
            land.start().clone(),
            60,
            theta -> {
              double[] g = land.objective().gradient(theta);
              Arrays.setAll(squares, j -> squares[j] + g[j] * g[j]);
              Arrays.setAll(theta, j -> theta[j] - 2 * g[j] / Math.sqrt(squares[j]));
            }));
  }
}
