package descent.lab.report;

import descent.core.Dataset;
import descent.core.Loss;
import descent.lab.Cell;
import descent.lab.Comparison;
import descent.lab.Curve;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.apache.commons.math3.stat.StatUtils;

/**
 * What runs are measured against, in the plan's metric.
 *
 * @param optimum the θ that is best on the training rows
 * @param floor its validation loss
 * @param slack a loss too small to matter, which keeps ratios meaningful where the fit is exact
 */
public record BestFit(double[] optimum, double floor, double trainingFloor, double slack) {
  /** A run that ends this near to the optimum's losses is as good as the optimum. */
  static final double AS_GOOD = 1.01;

  private static final double SETTLED = 1.1;

  public static BestFit of(Comparison comparison) {
    Loss loss = comparison.parts().loss(comparison.plan().metric());
    Dataset training = comparison.problem().training();
    double[] optimum = comparison.optimum();
    return new BestFit(
        optimum,
        loss.value(optimum, comparison.problem().validation()),
        loss.value(optimum, training),
        Math.max(Double.MIN_NORMAL, 1e-12 * loss.value(meanOf(training), training)));
  }

  /** Returns the θ that predicts the mean of these rows' targets for every row. */
  static double[] meanOf(Dataset data) {
    double[] theta = new double[data.columns()];
    theta[theta.length - 1] = StatUtils.mean(data.y());
    return theta;
  }

  /** Takes the worse of the two splits, as a poor θ can be lucky on a few validation rows. */
  double excess(Curve run) {
    return run.diverged()
        ? Double.POSITIVE_INFINITY
        : Math.max(
            run.finalLoss() / (floor + slack),
            run.training()[run.steps() - 1] / (trainingFloor + slack));
  }

  OptionalInt settles(Curve run) {
    return run.settlesAt(SETTLED * (floor + slack));
  }

  /** Returns the gradient evaluations until a run settles, which are infinite if it never does. */
  double cost(Curve run) {
    OptionalInt step = settles(run);
    return step.isPresent()
        ? (double) step.getAsInt() * run.cell().batch()
        : Double.POSITIVE_INFINITY;
  }

  /** Puts the run that ends nearest the optimum first, and of those as good as it, the cheapest. */
  Comparator<Curve> bestFirst() {
    return Comparator.comparingDouble((Curve run) -> Math.max(AS_GOOD, excess(run)))
        .thenComparingDouble(this::cost)
        .thenComparingDouble(Curve::meanLogLoss);
  }

  /** Returns the best run of each group, in the order in which the groups first appear. */
  List<Curve> bestOfEach(List<Curve> runs, Function<Cell, Object> group) {
    Map<Object, Curve> best = new LinkedHashMap<>();
    runs.forEach(
        run -> best.merge(group.apply(run.cell()), run, BinaryOperator.minBy(bestFirst())));
    return List.copyOf(best.values());
  }
}
