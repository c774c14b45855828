package descent.lab;

import descent.core.Dataset;
import descent.core.Experiment;
import descent.core.Metric;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Makes full-batch runs on the MSE quick. Its gradient follows from the moments with no pass over
 * the rows, but is then rounded differently. So a run is made that way twice, once with noise in
 * the gradient, and counts only if the two agree. A run that amplifies rounding goes over the rows.
 */
final class FullBatchShortcut {
  /** As a share of the gradient's and the targets' size, this is well above rounding error. */
  private static final double NOISE = 1e-13;

  private static final double AGREEMENT = 1e-10;

  private final LeastSquares moments;
  private final ColumnBlocks columns;
  private final double targetSize;

  private FullBatchShortcut(Dataset training, LeastSquares moments) {
    this.moments = moments;
    this.columns = new ColumnBlocks(training);
    this.targetSize = Math.sqrt(moments.mse(new double[training.columns()]));
  }

  /** Returns nothing if the parts do something else, as they may after an edit. */
  static Optional<FullBatchShortcut> of(Experiment parts, Dataset training, LeastSquares moments) {
    Random random = new Random(1);
    double[] anywhere = random.doubles(training.columns()).toArray();
    Dataset batch = training.select(parts.batching(training.rows(), training.rows()).next(random));
    double[] gradient = parts.loss(Metric.MSE).gradient(anywhere, batch);
    return Optional.of(new FullBatchShortcut(training, moments))
        .filter(shortcut -> Arrays.equals(shortcut.exactGradient(anywhere), gradient));
  }

  double[] exactGradient(double[] theta) {
    return columns.mseGradient(theta);
  }

  /** {@code descend} makes the run with the gradient that it is given. */
  Curve run(Function<UnaryOperator<double[]>, Curve> descend) {
    Random random = new Random(1);
    Curve quick = descend.apply(moments::gradient);
    Curve shaken = descend.apply(theta -> shake(moments.gradient(theta), random));
    return agree(quick.training(), shaken.training())
            && agree(quick.validation(), shaken.validation())
        ? quick
        : descend.apply(this::exactGradient);
  }

  private double[] shake(double[] gradient, Random random) {
    return Arrays.stream(gradient)
        .map(g -> g + NOISE * (Math.abs(g) + targetSize) * random.nextDouble(-1, 1))
        .toArray();
  }

  private static boolean agree(double[] losses, double[] others) {
    return losses.length == others.length
        && IntStream.range(0, losses.length)
            .allMatch(t -> Math.abs(losses[t] - others[t]) < AGREEMENT * losses[t]);
  }
}
