package descent.lab;

import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ShortcutsTest {
  /** The solutions with one loss for every metric, whose gradients are counted. */
  private record Edited(Loss edit, AtomicInteger gradients) implements Experiment, Loss {
    @Override
    public double value(double[] theta, Dataset data) {
      return edit.value(theta, data);
    }

    @Override
    public double[] gradient(double[] theta, Dataset data) {
      gradients.incrementAndGet();
      return edit.gradient(theta, data);
    }

    @Override
    public Loss loss(Metric metric) {
      return this;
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

  @ParameterizedTest
  @EnumSource(Metric.class)
  void every_run_is_as_it_is_without_them(Metric metric) {
    Plan plan = new Plan(List.of(10.0, 0.3), List.of(4, 27), 400, metric);
    assertThat(curves(new Shortcuts(new Grid(), SMALL), plan))
        .isDeepEqualTo(curves(new Grid(), plan));
  }

  @Test
  void an_edited_solution_is_the_one_that_runs() {
    Experiment edited = new Edited(new Mae(), new AtomicInteger());
    Plan plan = new Plan(List.of(0.1), List.of(27), 20, Metric.MSE);
    assertThat(curves(new Shortcuts(edited, SMALL), plan)).isDeepEqualTo(curves(edited, plan));
  }

  @Test
  void a_run_that_has_come_to_rest_makes_no_more_passes_over_the_rows() {
    Edited counted = new Edited(new Mse(), new AtomicInteger());
    // Under the name of the MAE, the counted loss is not replaced by the quick one.
    Plan plan = new Plan(List.of(0.2), List.of(27), 2000, Metric.MAE);
    Curve curve =
        new Comparison(new Shortcuts(counted, SMALL), SMALL, plan)
            .run(new Cell(Method.SGD, 27, 0.2, 0), 1);
    assertThat(curve.steps()).isEqualTo(2000);
    assertThat(counted.gradients()).hasValueBetween(10, 500);
  }

  private static double[][] curves(Experiment parts, Plan plan) {
    return new Comparison(parts, SMALL, plan)
        .runAll(1, done -> {}).stream().map(Curve::validation).toArray(double[][]::new);
  }
}
