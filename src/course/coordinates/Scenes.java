package descent.checks.coordinates;

import static descent.scenes.Plot.Ink.OTHER;
import static descent.scenes.Plot.Ink.YOURS;

import descent.checks.support.Runs;
import descent.checks.support.Sketch;
import descent.coordinates.CoordinateDescent;
import descent.coordinates.CoordinateMae;
import descent.coordinates.ElasticNet;
import descent.coordinates.Lasso;
import descent.core.Dataset;
import descent.core.Vectors;
import descent.lab.Box;
import descent.lab.LeastSquares;
import descent.scenes.Picture;
import descent.scenes.Plot;
import descent.scenes.Plot.Axis;
import descent.scenes.Plot.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.util.MathArrays;

/** The pictures for a pass. Each runs only the exercise whose descriptor names it. */
public final class Scenes {
  private Scenes() {}

  public static Picture staircase() {
    Dataset data = Sketch.line(20, 0.3);
    List<double[]> path =
        sweeps(new double[] {4.5, -1}, theta -> CoordinateDescent.exactSweep(theta, data));
    LeastSquares squares = new LeastSquares(data);
    return new Picture(
        Sketch.overMse("your exact sweeps", data, YOURS, path),
        Map.of("distance", MathArrays.distance(Runs.last(path), squares.minimum())));
  }

  public static Picture crease() {
    // The first row's kink runs diagonally, and is too steep for the second row to pull θ along it.
    Dataset data = Dataset.of(new double[][] {{3, -3}, {1, 1}}, new double[2]);
    ToDoubleFunction<double[]> mae =
        theta ->
            Arrays.stream(Vectors.residuals(theta, data)).map(Math::abs).average().orElseThrow();
    List<double[]> path =
        sweeps(new double[] {-2.5, 1.5}, theta -> CoordinateMae.sweep(theta, data));
    return new Picture(
        Plot.map(
            "your sweeps, and the minimum that they miss",
            mae,
            Box.around(0, 0, 3),
            List.of(new double[2]),
            YOURS,
            path),
        Map.of(
            "first", mae.applyAsDouble(path.get(0)), "loss", mae.applyAsDouble(Runs.last(path))));
  }

  /** A sweep moves θ₀ and then θ₁, so the corner between is known. */
  private static List<double[]> sweeps(double[] theta, Consumer<double[]> sweep) {
    List<double[]> path = new ArrayList<>(List.of(theta.clone()));
    for (int k = 0; k < 6; k++) {
      double before = theta[1];
      sweep.accept(theta);
      path.addAll(List.of(new double[] {theta[0], before}, theta.clone()));
    }
    return path;
  }

  public static Picture dropping() {
    Dataset data = features(0);
    DoubleFunction<double[]> fit =
        alpha -> {
          double[] theta = new double[4];
          Lasso.fit(theta, data, alpha, 30);
          return theta;
        };
    return new Picture(
        weights("your weights, as the penalty weakens", fit, "strong", "weak", "useless"),
        Map.of(
            "strong", fit.apply(0.3)[0], "weak", fit.apply(0.3)[1], "useless", fit.apply(0.3)[2]));
  }

  public static Picture sharing() {
    Dataset data = features(1);
    DoubleFunction<DoubleFunction<double[]>> fits =
        rho ->
            alpha -> {
              double[] theta = new double[4];
              ElasticNet.fit(theta, data, alpha, rho, 200);
              return theta;
            };
    double[] lasso = fits.apply(1).apply(0.3);
    double[] net = fits.apply(0.5).apply(0.3);
    return new Picture(
        List.of(
            weights("ρ = 1, the lasso", fits.apply(1), "one", "twin"),
            weights("ρ = 0.5", fits.apply(0.5), "one", "twin")),
        Map.of("lassoOne", lasso[0], "lassoTwin", lasso[1], "one", net[0], "twin", net[1]));
  }

  /** y is 2 of the first column and 1 of the second, which is so far a copy of the first. */
  private static Dataset features(double alike) {
    Random random = new Random(1);
    double[][] x = new double[200][];
    double[] y = new double[x.length];
    for (int i = 0; i < x.length; i++) {
      double first = random.nextGaussian();
      x[i] =
          new double[] {
            first, alike * first + (1 - alike) * random.nextGaussian(), random.nextGaussian(), 1
          };
      y[i] = 2 * x[i][0] + x[i][1] + 0.3 * random.nextGaussian();
    }
    return Dataset.of(x, y);
  }

  private static Plot weights(String title, DoubleFunction<double[]> fit, String... names) {
    List<Line> lines = new ArrayList<>();
    Map<Double, double[]> fitted = new HashMap<>();
    for (String name : names) {
      int j = lines.size();
      lines.add(
          Line.of(
              name,
              j == 0 ? YOURS : OTHER,
              Runs.powers(1, -2, 25),
              alpha -> fitted.computeIfAbsent(alpha, fit::apply)[j]));
    }
    return new Plot(title, Axis.log("α", 10, 0.01), Axis.linear("θ", 0, 3.2), lines);
  }
}
