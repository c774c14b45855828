package descent.lab.report;

import descent.lab.Cell;
import descent.lab.Curve;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;

/**
 * How one cell of the grid fared over the seeds.
 *
 * @param run its run under the first seed, which the charts and the files show
 */
record Standing(Curve run, List<Outcome> seeds) {
  /** Scores this near are not worth telling apart, even where there is no noise. */
  private static final double ALIKE = 1.01;

  /** Lowest score first. Runs that diverged follow, the latest to do so first. */
  static final Comparator<Standing> BEST_FIRST =
      Comparator.comparingDouble(Standing::score).thenComparingInt(each -> -each.run.steps());

  /**
   * One seed's run, against the best fit. Each part is infinite if the run diverged.
   *
   * @param end its last loss, as a multiple of the best fit's
   * @param reach the updates until it first came near, which are infinite too if it never did
   */
  record Outcome(double score, double end, double reach) {}

  Cell cell() {
    return run.cell();
  }

  double score() {
    return StatUtils.geometricMean(all(Outcome::score));
  }

  double low() {
    return StatUtils.min(all(Outcome::score));
  }

  double high() {
    return StatUtils.max(all(Outcome::score));
  }

  boolean diverged() {
    return Double.isInfinite(high());
  }

  double worstEnd() {
    return StatUtils.max(all(Outcome::end));
  }

  /** Says whether it ends near the best fit under every seed. */
  boolean works() {
    return worstEnd() <= BestFit.NEAR;
  }

  /** Returns the middle seed's. */
  double reach() {
    return Arrays.stream(all(Outcome::reach)).sorted().toArray()[seeds.size() / 2];
  }

  boolean tiesWith(Standing leader) {
    return !diverged() && low() <= ALIKE * leader.high();
  }

  private double[] all(ToDoubleFunction<Outcome> part) {
    return seeds.stream().mapToDouble(part).toArray();
  }
}
