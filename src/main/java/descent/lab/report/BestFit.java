package descent.lab.report;

import descent.core.Dataset;
import descent.core.Loss;
import descent.lab.Comparison;
import descent.lab.Curve;
import org.apache.commons.math3.stat.StatUtils;

/**
 * What runs are measured against, in the plan's metric.
 *
 * @param optimum the θ that is best on the training rows
 * @param floor its validation loss
 * @param slack a loss too small to matter, which keeps ratios meaningful where the fit is exact
 */
public record BestFit(double[] optimum, double floor, double trainingFloor, double slack) {
  /** A loss up to this multiple of the best fit's is near to it. */
  static final double NEAR = 1.1;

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

  /** Returns the geometric mean of a run's {@link #excess}. The lowest is the best. */
  double score(Curve run) {
    return outcome(run).score();
  }

  Standing.Outcome outcome(Curve run) {
    double never = Double.POSITIVE_INFINITY;
    if (run.diverged()) {
      return new Standing.Outcome(never, never, never);
    }
    double logs = 0;
    double reach = never;
    for (int t = run.steps() - 1; t >= 0; t--) {
      logs += Math.log(excess(run, t));
      reach = excess(run, t) <= NEAR ? t + 1 : reach;
    }
    return new Standing.Outcome(Math.exp(logs / run.steps()), excess(run, run.steps() - 1), reach);
  }

  /** Takes the worse of the two splits, as a poor θ can be lucky on a few validation rows. */
  private double excess(Curve run, int step) {
    return Math.max(
        1,
        Math.max(
            run.validation()[step] / (floor + slack),
            run.training()[step] / (trainingFloor + slack)));
  }

  boolean settles(Curve run) {
    return run.settlesAt(NEAR * (floor + slack)).isPresent();
  }
}
