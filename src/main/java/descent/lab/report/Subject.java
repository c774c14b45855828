package descent.lab.report;

import descent.core.Metric;
import descent.lab.Problem;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The data on which runs are made, as the report speaks of it.
 *
 * @param unit the target's currency or percent sign, or ""
 * @param standardised whether the runs see the features with a deviation of 1
 * @param account how a file was read
 * @param warnings reasons to doubt the comparison
 * @param ownUnits turns a θ into weights of the features as they were given
 */
public record Subject(
    Problem problem,
    String name,
    String target,
    String unit,
    List<String> features,
    boolean standardised,
    List<String> account,
    List<String> warnings,
    UnaryOperator<double[]> ownUnits) {

  /** The MSE is in the square of the unit, so it gets no sign. */
  String loss(Metric metric, double value) {
    return Amounts.in(metric == Metric.MSE ? "" : unit, value);
  }
}
