package descent.reference;

import static org.assertj.core.api.Assertions.assertThat;

import descent.checks.support.Quadratic;
import descent.core.Method;
import descent.core.Optimizer;
import descent.experiment.Grid;
import descent.lab.Cell;
import descent.lab.Comparison;
import descent.lab.Curve;
import descent.lab.PaperProblem;
import descent.lab.Plan;
import descent.lab.Problem;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class RecordedRunsTest {
  /** These amplify rounding, and the authors' runs were in single precision. */
  private static final Set<Cell> SENSITIVE =
      Set.of(
          new Cell(Method.RMSPROP, 900, 1, 0),
          new Cell(Method.RMSPROP, 900, 0.01, 0),
          new Cell(Method.ADADELTA, 900, 1, 0));

  private static Map<Cell, List<RecordedRuns.Step>> runs;

  private final Problem problem = PaperProblem.create();

  @BeforeAll
  static void read() {
    runs = RecordedRuns.read();
  }

  @Test
  void fed_the_recorded_gradients_the_solutions_take_the_recorded_steps() {
    Map<Cell, Double> errors = new HashMap<>();
    runs.forEach((cell, steps) -> errors.put(cell, replayError(cell, steps)));
    System.out.printf(
        "Replayed %d runs; largest error %.2g%n", errors.size(), Collections.max(errors.values()));
    assertThat(errors).hasSize(81).allSatisfy((cell, error) -> assertThat(error).isLessThan(1e-4));
  }

  @Test
  void the_full_batch_curves_follow_from_the_seed_alone() {
    Comparison comparison = new Comparison(new Grid(), problem, Plan.PAPER);
    Map<Cell, Double> errors = new HashMap<>();
    runs.forEach(
        (cell, steps) -> {
          if (cell.batch() == 900) {
            errors.put(cell, curveError(comparison.run(cell, 1), steps));
          }
        });
    System.out.printf(
        "Rebuilt %d curves; largest error %.2g%n", errors.size(), Collections.max(errors.values()));
    assertThat(errors).hasSize(27).allSatisfy((cell, error) -> assertThat(error).isLessThan(1e-4));
  }

  @Test
  void the_same_fifteen_runs_diverge() {
    Comparison comparison = new Comparison(new Grid(), problem, Plan.PAPER);
    assertThat(runs.keySet().stream().filter(cell -> comparison.run(cell, 100).diverged()))
        .hasSize(15)
        .allMatch(cell -> runs.get(cell).size() < 1000);
  }

  private double replayError(Cell cell, List<RecordedRuns.Step> steps) {
    Optimizer optimizer = new Grid().optimizer(cell.method(), 6, cell.momentum());
    double[] theta = problem.start().clone();
    double worst = 0;
    for (RecordedRuns.Step step : steps) {
      optimizer.step(theta, new Quadratic(new double[6][6], step.gradient()), cell.rate());
      double size = Math.max(1, new ArrayRealVector(step.theta()).getLInfNorm());
      worst = Math.max(worst, MathArrays.distanceInf(theta, step.theta()) / size);
    }
    return worst;
  }

  private static double curveError(Curve curve, List<RecordedRuns.Step> steps) {
    // Single precision overflows in the sum of squares, a step or two before the mean would.
    assertThat(curve.steps()).isBetween(steps.size(), steps.size() + 3);
    double worst = 0;
    for (int t = 0; t < (SENSITIVE.contains(curve.cell()) ? 100 : steps.size()); t++) {
      worst = Math.max(worst, Math.abs(curve.validation()[t] / steps.get(t).loggedLoss() - 1));
    }
    return worst;
  }
}
