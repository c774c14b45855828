package descent.checks.experiment;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Expect.expectThat;
import static org.assertj.core.api.Assertions.assertThat;

import descent.checks.support.Checks;
import descent.checks.support.Explainer;
import descent.checks.support.Golden;
import descent.checks.support.GoldenRun;
import descent.checks.support.Kinds.Seed;
import descent.core.Batching;
import descent.core.Method;
import descent.core.Metric;
import descent.core.Optimizer;
import descent.experiment.Grid;
import descent.judging.Fuel;
import descent.lab.Comparison;
import descent.lab.Curve;
import descent.lab.PaperProblem;
import descent.lab.Plan;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The final integration test: the paper's 108 cells, on its data, with the tree's own parts. */
class GridTest extends Checks {
  private static final List<String> MEASURES =
      List.of(
          "the steps before it diverged or ended",
          "the mean log validation loss over steps 1–10",
          "the mean log validation loss over steps 11–100",
          "the mean log validation loss over steps 101–1000");

  @Test
  void each_name_gives_that_loss() {
    GridParts.expectWritten();
    Map.of(Metric.MSE, "mse", Metric.MAE, "mae")
        .forEach(
            (metric, id) -> {
              Golden golden = Golden.of(id, "worked");
              double value = new Grid().loss(metric).value(golden.vector("theta"), golden.data());
              expectClose("The " + metric + " for " + golden.fit(), value, golden.number("value"));
            });
  }

  /** The paper's gradients are too large to show ε, and its rates too steady to show the form. */
  @Test
  void each_optimizer_is_that_of_PyTorch_with_its_defaults() {
    GridParts.expectWritten();
    for (Method method : Method.values()) {
      Golden golden = Golden.of("grid", method.name().toLowerCase(Locale.ROOT));
      GoldenRun run = new GoldenRun(golden);
      Optimizer optimizer =
          new Grid().optimizer(method, run.dimension(), golden.number("momentum"));
      run.expectFollowedBy(
          optimizer,
          "the " + optimizer.getClass().getSimpleName() + " that you return for " + method);
    }
  }

  @Test
  void full_batch_curves_match_PyTorch_step_by_step() {
    for (Curve curve : curvesOf(comparison(900))) {
      Golden golden = Golden.of("grid", curve.cell().toString());
      expectEqual("The steps of " + curve.cell(), curve.steps(), golden.count("steps"));
      // A chaotic run's golden curve ends where rounding starts to matter.
      double[] expected = golden.vector("validation");
      for (int t = 0; t < expected.length; t++) {
        expectLoss("validation", curve, t + 1, curve.validation()[t], expected[t]);
      }
      int last = expected.length;
      expectLoss("training", curve, last, curve.training()[last - 1], golden.number("training"));
    }
  }

  @Test
  void runs_on_single_rows_lie_within_the_range_of_PyTorch_runs() {
    expectWithinBands(1);
  }

  @Test
  void runs_on_mini_batches_lie_within_the_range_of_PyTorch_runs() {
    expectWithinBands(32);
  }

  @Test
  void at_rate_1_the_five_constant_rate_methods_diverge_and_stop_early() {
    GridParts.expectWritten();
    Plan plan = new Plan(List.of(1.0), List.of(900), 101, Metric.MSE);
    List<String> diverged =
        curvesOf(new Comparison(new Grid(), PaperProblem.create(), plan)).stream()
            .filter(curve -> curve.diverged() && curve.steps() < 100)
            .map(curve -> curve.cell().variant())
            .toList();
    assertThat(diverged)
        .as("The full-batch runs that diverge within 100 steps")
        .containsExactly("sgd", "momentum 0.1", "momentum 0.9", "nesterov 0.1", "nesterov 0.9");
  }

  /** Two fair batches of half the rows are disjoint with a chance of at most 1 in 6. */
  @Property(tries = 20)
  void batches_have_the_size_asked_for_and_are_drawn_afresh(
      @ForAll @IntRange(min = 2, max = 10) int half, @ForAll @Seed long seed) {
    GridParts.expectWritten();
    Random random = random(seed);
    for (int size : List.of(1, half, 2 * half)) {
      int[] batch = new Grid().batching(2 * half, size).next(random);
      expectEqual(
          about("The distinct rows in a batch of %s from %s", size, 2 * half),
          (int) IntStream.of(batch).distinct().count(),
          size);
    }
    for (int size : List.of(1, half)) {
      Batching batching = new Grid().batching(2 * size, size);
      boolean overlapped = false;
      for (int pair = 0; pair < 50; pair++) {
        IntStream both =
            IntStream.concat(
                IntStream.of(batching.next(random)), IntStream.of(batching.next(random)));
        overlapped |= both.distinct().count() < 2L * size;
      }
      expectThat(
          overlapped,
          "In 50 pairs of successive batches of %s from %s rows, no pair shared a row.",
          size,
          2 * size);
    }
  }

  /**
   * A band is the range of 1000 PyTorch runs, which a fair run leaves about once in 500 times,
   * whatever the distribution. So a cell gets four tries, and right code fails all four, in any of
   * the 288 bands, less than once in ten million runs.
   */
  private static void expectWithinBands(int batch) {
    Comparison comparison = comparison(batch);
    for (Curve curve : curvesOf(comparison)) {
      Golden golden = Golden.of("grid", curve.cell().toString());
      for (int m = 0; m < MEASURES.size(); m++) {
        double lowest = golden.vector("lowest")[m];
        double highest = golden.vector("highest")[m];
        double value = measures(curve)[m];
        for (int retry = 1; retry < 4 && !(lowest <= value && value <= highest); retry++) {
          value = measures(comparison.run(curve.cell(), Explainer.seed() + retry))[m];
        }
        expectThat(
            lowest <= value && value <= highest,
            "For %s,\n%s was out of range in four runs.\n  PyTorch  %s to %s\n  yours    %s",
            curve.cell(),
            MEASURES.get(m),
            lowest,
            highest,
            value);
      }
    }
  }

  private static double[] measures(Curve curve) {
    return new double[] {
      curve.steps(),
      curve.meanLogLoss(1, 10),
      curve.meanLogLoss(11, 100),
      curve.meanLogLoss(101, 1000)
    };
  }

  private static void expectLoss(
      String split, Curve curve, int step, double loss, double expected) {
    if (!(Math.abs(loss / expected - 1) <= 1e-6)) {
      expectEqual("The " + split + " MSE of " + curve.cell() + " at step " + step, loss, expected);
    }
  }

  /** Uses every core, unless kata is counting the code's steps. */
  private static List<Curve> curvesOf(Comparison comparison) {
    long seed = Explainer.seed();
    return Fuel.isLimited()
        ? comparison.plan().cells().stream().map(cell -> comparison.run(cell, seed)).toList()
        : comparison.runAll(seed, done -> {});
  }

  private static Comparison comparison(int batch) {
    GridParts.expectWritten();
    Plan plan = new Plan(Plan.PAPER.rates(), List.of(batch), Plan.PAPER.steps(), Metric.MSE);
    return new Comparison(new Grid(), PaperProblem.create(), plan);
  }
}
