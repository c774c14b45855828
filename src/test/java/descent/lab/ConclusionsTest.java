package descent.lab;

import static org.assertj.core.api.Assertions.assertThat;

import descent.core.Dataset;
import descent.core.Method;
import descent.core.Metric;
import descent.experiment.Grid;
import descent.io.Headway;
import descent.lab.report.Results;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConclusionsTest {
  private static Results run(Problem problem, boolean tuned, Double... rates) {
    Plan plan = new Plan(List.of(rates), List.of(1, 8, problem.training().rows()), 300, Metric.MSE);
    return Results.of(new Comparison(new Grid(), problem, plan), 100, tuned, Headway.UNHEARD);
  }

  private static String verdict(Results results, String claim) {
    return results.findings().stream()
        .filter(f -> f.claim().startsWith(claim))
        .findFirst()
        .orElseThrow()
        .verdict();
  }

  /** Returns a small problem whose target is about this large. */
  private static Problem ofSize(double size) {
    Random random = new Random(1);
    double[][] x = new double[100][];
    Arrays.setAll(x, i -> new double[] {random.nextGaussian(), 1});
    double[] y =
        Arrays.stream(x)
            .mapToDouble(row -> size * (2 + row[0] + 0.3 * random.nextGaussian()))
            .toArray();
    Problem split = PaperProblem.splitLikeThePaper(Dataset.of(x, y));
    return new Problem(split.training(), split.validation(), new double[2]);
  }

  @Test
  void rates_at_which_nothing_diverges_do_not_refute_the_claims_about_diverging() {
    Results results = run(PaperProblem.create(), false, 0.1, 0.01, 0.001);
    assertThat(List.of("Higher rates", "Only constant"))
        .map(claim -> verdict(results, claim))
        .containsOnly("not tested");
    assertThat(verdict(results, "Larger batches")).isEqualTo("holds");
  }

  @Test
  void optimizers_that_no_rate_moved_are_not_judged() {
    Results results = run(ofSize(1e5), false, 1.0, 0.1, 0.01, 0.001);
    assertThat(List.of("Adam is", "Nesterov beats", "Adaptive methods"))
        .map(claim -> verdict(results, claim))
        .containsOnly("not tested");
    assertThat(results.plan().rates()).hasSize(4);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-7, 1, 1e5, 1e13})
  void a_search_finds_the_adaptive_methods_their_rates_whatever_the_targets_size(double size) {
    Results results = run(ofSize(size), true, 1.0, 0.1, 0.01, 0.001);
    for (Method method : List.of(Method.ADAGRAD, Method.RMSPROP, Method.ADAM)) {
      assertThat(results.curves())
          .filteredOn(run -> run.cell().method() == method)
          .anyMatch(run -> run.finalLoss() < 1.1 * results.floor());
    }
    assertThat(verdict(results, "Adaptive methods")).isNotEqualTo("not tested");
  }
}
