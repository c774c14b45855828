package descent.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import descent.checks.support.StandIns;
import descent.experiment.Grid;
import descent.lab.report.BestFit;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The expected values are what NumPy, scikit-learn and PyTorch give for the authors' recipe. */
class PaperProblemTest {
  private final Problem problem = PaperProblem.create();

  @Test
  void has_the_authors_rows_split_and_start() {
    assertThat(new NumpyRandom(100).permutation(1000)).startsWith(249, 353, 537);
    int rowZero = Arrays.stream(new NumpyRandom(100).permutation(1000)).boxed().toList().indexOf(0);
    assertThat(problem.training().x()[rowZero - 100][0])
        .isCloseTo(0.543688121133243, within(1e-14));
    assertThat(problem.training().y()[rowZero - 100]).isCloseTo(2.66987012545276, within(1e-14));
    assertThat(problem.validation().rows()).isEqualTo(100);
    assertThat(problem.start())
        .containsExactly(
            new double[] {-0.347338, 0.282499, -0.212371, -0.014420, 0.157870, 0.227105},
            within(1e-6));
  }

  @Test
  void has_the_authors_closed_form() {
    assertThat(new LeastSquares(problem.training()).minimum())
        .containsExactly(
            new double[] {-1.370777, 1.352146, 1.275000, -0.048083, -0.238480, 2.366463},
            within(1e-6));
    assertThat(BestFit.of(new Comparison(new Grid(), problem, Plan.PAPER)).floor())
        .isCloseTo(0.0106617503, within(1e-10));
  }

  @Property(seed = "1", tries = 50)
  void the_moments_give_the_mse_of_any_theta(@ForAll long seed) {
    double[] theta = new Random(seed).doubles(6, -5, 5).toArray();
    assertThat(new LeastSquares(problem.training()).mse(theta))
        .isCloseTo(
            StandIns.SQUARED_ERROR.value(theta, problem.training()), withinPercentage(1e-10));
  }
}
