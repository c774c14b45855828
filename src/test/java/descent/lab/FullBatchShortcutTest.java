package descent.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Experiment;
import descent.core.Loss;
import descent.core.Method;
import descent.core.Metric;
import descent.core.Optimizer;
import descent.core.Trainer;
import descent.experiment.Grid;
import descent.losses.Mae;
import descent.losses.Mse;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FullBatchShortcutTest {
  /** The solutions, with another loss under the name of the MSE. */
  private record Edited(Loss edit) implements Experiment {
    @Override
    public Loss loss(Metric metric) {
      return edit;
    }

    @Override
    public Optimizer optimizer(Method method, int dimension, double momentum) {
      return new Grid().optimizer(method, dimension, momentum);
    }

    @Override
    public Batching batching(int rows, int batchSize) {
      return new Grid().batching(rows, batchSize);
    }

    @Override
    public Trainer trainer(Loss loss, Batching batching, Optimizer optimizer, double rate) {
      return new Grid().trainer(loss, batching, optimizer, rate);
    }
  }

  private static final Problem SMALL = PaperProblem.splitLikeThePaper(noise(30, 3));

  private static Dataset noise(int rows, int columns) {
    Random random = new Random(1);
    double[][] x = new double[rows][];
    Arrays.setAll(x, i -> random.doubles(columns, -2, 2).toArray());
    return Dataset.of(x, random.doubles(rows).toArray());
  }

  /** If this fails after an edit to the solution, the grid is still right, but slow. */
  @ParameterizedTest
  @CsvSource({"1, 1", "50, 7", "50, 8", "4001, 21", "500, 201"})
  void the_quick_gradient_is_the_solutions_to_the_last_bit(int rows, int columns) {
    Dataset data = noise(rows, columns);
    double[] theta = new Random(2).doubles(columns).toArray();
    assertThat(new ColumnBlocks(data).mseGradient(theta))
        .containsExactly(new Mse().gradient(theta, data));
  }

  @Test
  void every_run_has_the_losses_and_the_weights_that_it_has_without_the_short_cut() {
    Plan plan = new Plan(List.of(100.0, 1.0, 0.01), List.of(4, 27), 1000, Metric.MSE);
    Comparison plain = new Comparison(new Grid(), SMALL, plan);
    Comparison quick = new Comparison(new Grid(), SMALL, plan, true);
    for (Cell cell : plan.cells()) {
      double[] expected = plain.run(cell, 1).validation();
      assertThat(MathArrays.ebeDivide(quick.run(cell, 1).validation(), expected))
          .as("%s", cell)
          .containsExactly(MathArrays.ebeDivide(expected, expected), within(1e-10));
      assertThat(quick.finalTheta(cell, 1)).isEqualTo(plain.finalTheta(cell, 1));
    }
  }

  @Test
  void only_a_run_that_amplifies_rounding_is_made_a_third_time_over_the_rows() {
    Plan plan = new Plan(List.of(1.0), List.of(27), 1000, Metric.MSE);
    Comparison quick = new Comparison(new Grid(), SMALL, plan, true);
    quick.run(new Cell(Method.SGD, 27, 0.1, 0), 1);
    assertThat(quick.stepsTaken()).isEqualTo(2000);
    quick.run(new Cell(Method.RMSPROP, 27, 1, 0), 1);
    assertThat(quick.stepsTaken()).isEqualTo(2000 + 3000);
  }

  @Test
  void an_edited_solution_is_the_one_that_runs() {
    Experiment edited = new Edited(new Mae());
    Plan plan = new Plan(List.of(0.1), List.of(27), 20, Metric.MSE);
    Cell cell = plan.cells().get(0);
    assertThat(new Comparison(edited, SMALL, plan, true).run(cell, 1).validation())
        .isEqualTo(new Comparison(edited, SMALL, plan).run(cell, 1).validation());
  }
}
