package descent.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import descent.checks.support.Simplex;
import descent.checks.support.StandIns;
import descent.core.Dataset;
import descent.core.Method;
import descent.core.Metric;
import descent.experiment.Grid;
import descent.lab.report.BestFit;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LeastAbsoluteTest {
  private static final Problem PROBLEM = PaperProblem.create();

  @Property(seed = "1", tries = 20)
  void finds_the_simplex_solvers_optimum(@ForAll @IntRange(min = 0, max = 800) int first) {
    Dataset data = PROBLEM.training().select(IntStream.range(first, first + 30).toArray());
    double mae = StandIns.residuals(LeastAbsolute.minimum(data), data).getL1Norm() / data.rows();
    assertThat(mae).isCloseTo(Simplex.leastMae(data), withinPercentage(0.01));
  }

  @Test
  void descent_on_the_mae_ends_at_that_optimum_and_still_records_the_mse() {
    Plan plan = new Plan(List.of(0.1), List.of(900), 5000, Metric.MAE);
    Comparison comparison = new Comparison(new Grid(), PROBLEM, plan);
    Curve curve = comparison.run(new Cell(Method.ADAGRAD, 900, 0.1, 0), 1);
    assertThat(curve.finalLoss()).isCloseTo(BestFit.of(comparison).floor(), withinPercentage(1));
    assertThat(curve.mse().validation()[4999]).isCloseTo(0.0107, withinPercentage(5));
  }
}
