package descent.checks.modern;

import descent.checks.support.Quadratic;
import descent.checks.support.Runs;
import descent.checks.support.Sketch;
import descent.checks.support.StandIns;
import descent.core.Optimizer;
import descent.modern.Clipping;
import descent.modern.Muon;
import descent.modern.WarmupCosine;
import descent.scenes.Landscape;
import descent.scenes.Picture;
import descent.scenes.Plot;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.stat.StatUtils;

/** The pictures for a pass. Each runs only the exercise whose descriptor names it. */
public final class Scenes {
  private Scenes() {}

  public static Picture cliff() {
    Landscape land = Landscape.rosenbrock();
    return Sketch.beside(
        land,
        "clipped to 2, η = 0.02",
        Runs.descend(new Clipping(land.objective(), 2), land.start(), 1000, 0.02),
        "not clipped",
        Runs.descend(land.objective(), land.start(), 3, 0.02));
  }

  public static Picture settling() {
    return Sketch.losses(
        "the mean loss of 30 runs on noisy gradients",
        Plot.Axis.log("loss", 1e-3, 10),
        "yours",
        noisy(() -> new WarmupCosine(StandIns.DESCENT, 20, 200)),
        "constant",
        noisy(() -> StandIns.DESCENT));
  }

  private static double[] noisy(Supplier<Optimizer> optimizers) {
    Random random = new Random(1);
    double[] mean = new double[200];
    for (int run = 0; run < 30; run++) {
      Optimizer optimizer = optimizers.get();
      double[] theta = {4};
      for (int t = 0; t < mean.length; t++) {
        optimizer.step(
            theta, new Quadratic(new double[][] {{1}}, new double[] {random.nextGaussian()}), 0.5);
        mean[t] += theta[0] * theta[0] / 2 / 30;
      }
    }
    return mean;
  }

  public static Picture evenedOut() {
    double[] before = Runs.powers(0, -2, 12);
    double[][] matrix = Muon.orthogonalize(MatrixUtils.createRealDiagonalMatrix(before).getData());
    double[] after = IntStream.range(0, before.length).mapToDouble(k -> matrix[k][k]).toArray();
    return new Picture(
        new Plot(
            "the singular values of a gradient",
            Plot.Axis.linear("direction", 1, before.length),
            Plot.Axis.log("size", 0.005, 2),
            List.of(
                Plot.Line.counted("before", Plot.Ink.OTHER, before),
                Plot.Line.counted("after", Plot.Ink.YOURS, after))),
        Map.of(
            "before",
            StatUtils.max(before) / StatUtils.min(before),
            "after",
            StatUtils.max(after) / StatUtils.min(after)));
  }
}
