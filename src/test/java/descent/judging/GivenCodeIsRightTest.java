package descent.judging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import descent.checks.support.Golden;
import descent.core.Loss;
import descent.core.Schedule;
import descent.course.Course;
import descent.runner.Lineups;
import descent.subjects.AdamByRule;
import descent.subjects.Given;
import descent.subjects.MomentumByRule;
import descent.subjects.Swap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds each right version to values from outside. The worked suites hold them to theorems. */
class GivenCodeIsRightTest {
  private static void inEachRightVersion(String id, String goldenOf, Consumer<Golden> check) {
    Lineup lineup = Lineups.of(Course.find(id));
    Golden.all(goldenOf).forEach(check);
    for (Lineup.Version version : lineup.versions()) {
      if (version.right()) {
        try (Swap swap = Swap.begin(lineup.given(), version.maker(), Long.MAX_VALUE)) {
          Golden.all(goldenOf).forEach(check);
          assertThat(swap.calls()).isPositive();
        }
      }
    }
  }

  private static void expectLoss(Loss loss, Golden golden) {
    assertThat(loss.value(golden.vector("theta"), golden.data()))
        .isCloseTo(golden.number("value"), within(1e-12));
    assertThat(loss.gradient(golden.vector("theta"), golden.data()))
        .containsExactly(golden.vector("gradient"), within(1e-12));
  }

  @Test
  void log_cosh_agrees_with_autograd() {
    inEachRightVersion(
        "test-gradient", "test-gradient", golden -> expectLoss(Given.logCosh(), golden));
  }

  @Test
  void the_quantile_loss_agrees_with_autograd_away_from_its_kinks() {
    inEachRightVersion(
        "test-subgradient",
        "test-subgradient",
        golden -> expectLoss(Given.quantileLoss(golden.number("tau")), golden));
  }

  @Test
  void the_fit_agrees_with_scikit_learn() {
    inEachRightVersion(
        "test-closed-form",
        "test-closed-form",
        golden ->
            assertThat(Given.fit(golden.data()))
                .containsExactly(golden.vector("theta"), within(1e-10)));
  }

  @Test
  void the_schedule_is_pytorchs() {
    inEachRightVersion(
        "test-branches",
        "test-branches",
        golden -> {
          Schedule schedule =
              Given.plateau(
                  1, golden.number("factor"), golden.count("patience"), golden.number("floor"));
          double[] losses = golden.vector("losses");
          assertThat(
                  IntStream.range(0, losses.length)
                      .mapToDouble(i -> schedule.rate(i + 1, losses[i]))
                      .toArray())
              .containsExactly(golden.vector("rates"), within(1e-12));
        });
  }

  @Test
  void the_optimizers_run_the_rules_of_their_exercises() {
    assertThat(MomentumByRule.RULE).isEqualTo(Course.find("momentum").optimizer().rule());
    assertThat(AdamByRule.RULE).isEqualTo(Course.find("adam").optimizer().rule());
  }
}
