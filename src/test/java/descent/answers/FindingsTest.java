package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Trees;
import descent.course.Course;
import descent.diagnosis.Finding;
import descent.tutor.VerdictText;
import descent.worker.CheckedAnswer;
import descent.worker.Checker;
import descent.worker.Verdict;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a student is told about slips, in so many words. */
class FindingsTest {
  private static final Checker CHECKER = new Checker();

  @AfterAll
  static void stop() {
    CHECKER.close();
  }

  private static Verdict check(String id, String... edits) {
    return CHECKER.explainUnlessSettled(firstLook(id, edits)).verdict();
  }

  /** Takes pairs of what to replace in the solution, and what with. No search changes a failure. */
  private static CheckedAnswer firstLook(String id, String... edits) {
    String source = Trees.solution(id);
    for (int i = 0; i < edits.length; i += 2) {
      assertThat(source).contains(edits[i]);
      source = source.replace(edits[i], edits[i + 1]);
    }
    return CHECKER.checkAnswer(
        Course.find(id), Trees.solutionsWith(id, source), 1, false, part -> true);
  }

  private static String told(Verdict verdict) {
    return VerdictText.explanation(verdict, 9).orElseThrow();
  }

  private static long lineOf(String id, String code) {
    return Trees.solution(id).lines().takeWhile(line -> !line.contains(code)).count() + 1;
  }

  @Test
  void each_wrong_line_is_set_beside_the_rule_and_the_later_ones_are_not_blamed() {
    Verdict verdict =
        check(
            "adam",
            "g[j] * g[j]",
            "firstMoment[j] * firstMoment[j]",
            "Math.pow(beta2, t)",
            "beta2 / t");
    assertThat(told(verdict))
        .isEqualToNormalizingWhitespace(
            """
            Adam.java:%d   yours     v ← β₂v + (1 − β₂)m²
                           the rule  v ← β₂v + (1 − β₂)g²
            Taken alone: Your v averages the square of m.
            It should average the square of the gradient itself.
            Adam.java:%d   yours     v̂ = v / (1 − β₂/t)
                           the rule  v̂ = v / (1 − β₂ᵗ)
            The other lines follow the rule."""
                .formatted(lineOf("adam", "secondMoment[j] ="), lineOf("adam", "double vHat")));
  }

  @Test
  void two_known_slips_keep_their_explanations() {
    Verdict verdict =
        check(
            "adam",
            " / (1 - Math.pow(beta2, t))",
            "",
            "sqrt(vHat) + epsilon",
            "sqrt(vHat + epsilon)");
    assertThat(verdict.diagnosis()).isNull();
    assertThat(verdict.findings()).extracting(Finding::id).hasSize(2).doesNotContainNull();
  }

  @Test
  void a_rate_that_has_moved_is_not_said_to_enter_twice() {
    Verdict verdict =
        check(
            "momentum",
            "learningRate * g[j]",
            "(1 - gamma) * g[j]",
            "-= velocity",
            "-= learningRate * velocity");
    assertThat(verdict.findings())
        .extracting(Finding::yours)
        .containsExactly("v ← γv + (1 − γ)g", "θ ← θ − ηv");
    assertThat(told(verdict)).doesNotContain("twice", "times");
  }

  @Test
  void a_known_mistake_that_fits_only_some_inputs_is_not_told_as_a_fact() {
    Verdict annealing =
        check(
            "annealing",
            "-rise / temperature",
            "-rise / (temperature * loss.applyAsDouble(theta))");
    assertThat(annealing.diagnosis()).isNull();
    assertThat(annealing.failures().get(0).message()).contains("From J = 0");
    Verdict epochs =
        check(
            "epochs",
            "used == 0",
            "used == 0 && (order.size() % batchSize != 0 || order.get(0) == 0)");
    assertThat(epochs.findings().get(0).line()).isEqualTo((int) lineOf("epochs", "used == 0"));
    assertThat(epochs.findings())
        .allMatch(finding -> finding.id() == null || finding.message().contains("as if"));
  }

  @Test
  void a_gross_error_is_not_shown_where_it_looks_like_rounding() {
    Verdict verdict =
        firstLook(
                "rmsprop",
                "Math.sqrt(meanSquare[j] + epsilon)",
                "Math.pow(meanSquare[j] + epsilon, 2)")
            .verdict();
    assertThat(verdict.failures().get(0).message()).contains("your θ").doesNotContain("00000");
  }

  @Test
  void each_slip_in_a_loop_gets_its_line_and_a_check_that_shows_it() {
    Verdict loop =
        check(
            "training-loop",
            "rate(step,",
            "rate(step - 1,",
            "Math.abs(after - before)",
            "before - after");
    assertThat(loop.findings())
        .extracting(finding -> (long) finding.line())
        .containsExactly(
            lineOf("training-loop", "rate(step,"), lineOf("training-loop", "Math.abs(after"));
    assertThat(loop.failures().toString()).contains("yours    [rate(0, 9)", "when J goes [9, 20,");
    assertThat(check("online", "rate(t,", "rate(t - 1,", "rate * 2 * r", "rate * r").findings())
        .extracting(finding -> (long) finding.line())
        .containsExactly(lineOf("online", "double rate ="), lineOf("online", "rate * 2 * r"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "rss | return prediction | return descent.core.Vectors.dot(theta, row) | writing the loops yourself",
        "coordinate-descent | -dot(column, r) | -dot(column, residuals(theta, data)) | N·p²",
        "network | int unit = | h = hidden(theta, row); int unit = | only once for a row",
        "network | byZ * h[k] | byZ * Math.tanh(descent.core.Vectors.dot(java.util.Arrays.copyOfRange(theta, unit, unit + p), row)) | only once for a row",
        "newton | , Double.MIN_NORMAL); | ); | very flat bowl",
        "newton | , Double.MIN_NORMAL); | , 1e-30); | very flat bowl"
      })
  void what_a_lesson_warns_against_passes_with_a_remark(
      String id, String from, String to, String words) {
    Verdict verdict = check(id, from, to);
    assertThat(verdict.solved()).isTrue();
    assertThat(verdict.remark()).contains(words);
    assertThat(check(id).remark()).isNull();
  }

  @Test
  void a_fixed_case_in_a_property_is_shown_without_the_random_input() {
    assertThat(firstLook("warmup-cosine", "t++;", "if (++t > total) return;").verdict().failures())
        .singleElement()
        .satisfies(
            failure ->
                assertThat(failure.message())
                    .contains("expected 9", "yours    6")
                    .doesNotContain("Smallest input"));
  }

  @Test
  void an_explicit_inverse_passes_with_a_remark() {
    String id = "normal-equation";
    String source =
        Catalogue.rightOnes().stream()
            .map(answer -> answer.source())
            .filter(text -> text.contains("getInverse"))
            .findFirst()
            .orElseThrow();
    Verdict verdict = CHECKER.check(Course.find(id), Trees.solutionsWith(id, source), 1);
    assertThat(verdict.solved()).isTrue();
    assertThat(verdict.remark()).contains("inverse");
    assertThat(check(id).remark()).isNull();
  }
}
