package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import descent.Proof;
import descent.Trees;
import descent.course.Course;
import descent.course.Exercise;
import descent.diagnosis.Finding;
import descent.diagnosis.Finding.Evidence;
import descent.runner.Status;
import descent.worker.Cancelled;
import descent.worker.CheckedAnswer;
import descent.worker.Checker;
import descent.worker.Verdict;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the search adds to a verdict. */
class MendTest {
  private static final Checker CHECKER = new Checker();

  @AfterAll
  static void stop() {
    CHECKER.close();
  }

  private static CheckedAnswer checkAnswer(String id, String source) {
    return CHECKER.checkAnswer(
        Course.find(id), Trees.solutionsWith(id, source), 1, true, part -> true);
  }

  private static Verdict explain(String id, String source) {
    return CHECKER.explain(checkAnswer(id, source), () -> false).verdict();
  }

  private static int lineOf(String source, String code) {
    return (int) source.lines().takeWhile(line -> !line.contains(code)).count() + 1;
  }

  @Proof
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "mse | return sum / data.rows(); | return sum; | FAILED",
        "conjugate-gradient | double[] d = b.clone() | double[] d = r | FAILED",
        "conjugate-gradient | theta = new double[b.length] | theta = new double[b.length - 1] | FAILED",
        "conjugate-gradient | double before = dot(r, r); | double before = dot(r, r) | COMPILE_ERROR",
        "conjugate-gradient | dot(d, ad); | dot(d, aD); | COMPILE_ERROR",
        "newton | damped.addToEntry( | damped.setEntry( | FAILED",
        "test-branches | Given.plateau(1, 0.5, | Given.plateau(2, 0.5, | FAILED"
      })
  void one_slip_gets_its_line_and_a_file_that_passes(
      String id, String right, String wrong, Status status) {
    String source = Trees.edited(id, right, wrong);
    Verdict verdict = explain(id, source);
    assertThat(verdict.status()).isEqualTo(status);
    assertThat(verdict.findings())
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.line()).isEqualTo(lineOf(source, wrong));
              assertThat(finding.evidence()).isEqualTo(Evidence.EDIT);
              assertThat(finding.message()).startsWith("A change here makes every check pass.");
            });
    assertThat(verdict.mend().edits()).isEqualTo(1);
    assertThat(
            CHECKER
                .check(Course.find(id), Trees.solutionsWith(id, verdict.mend().source()), 5)
                .solved())
        .isTrue();
  }

  @Proof
  @Test
  void a_loop_that_never_ends_gets_its_line() {
    String source =
        Trees.withBody(
            "sgd",
            "double[] g = objective.gradient(theta);\nfor (int j = 0; j < g.length; j += 0) {\ntheta[j] -= learningRate * g[j];\n}");
    Verdict verdict = explain("sgd", source);
    assertThat(verdict.status()).isEqualTo(Status.TIMEOUT);
    assertThat(verdict.findings())
        .extracting(Finding::line)
        .containsExactly(lineOf(source, "j += 0"));
  }

  @Proof
  @Test
  void two_slips_get_both_lines() {
    String source =
        Trees.edited("conjugate-gradient", "before / dot(d, ad)", "before / dot(d, d)")
            .replace("+ beta * d[j]", "+ alpha * d[j]");
    Verdict verdict = explain("conjugate-gradient", source);
    assertThat(verdict.mend().edits()).isEqualTo(2);
    assertThat(verdict.findings())
        .extracting(Finding::line)
        .containsExactly(lineOf(source, "dot(d, d)"), lineOf(source, "d[j] = r[j]"));
  }

  @Test
  void a_method_is_mended_while_the_next_is_still_a_stub() {
    String source =
        Course.find("mse")
            .stub()
            .replaceFirst(
                "throw new.*",
                "double[] r = descent.core.Vectors.residuals(theta, data);\nreturn descent.core.Vectors.dot(r, r) / data.columns();");
    Verdict verdict = explain("mse", source);
    assertThat(verdict.mend()).isNull();
    assertThat(verdict.findings().get(0).line()).isEqualTo(lineOf(source, "data.columns();"));
    assertThat(verdict.findings().get(0).message()).contains("yet to write");
  }

  @Proof
  @Test
  void the_hints_give_the_kind_and_then_the_edit_but_never_where_it_is_to_be_derived() {
    assertThat(
            explain("mse", Trees.edited("mse", "sum / data.rows()", "sum * data.rows()")).hints())
        .satisfiesExactly(
            kind -> assertThat(kind).endsWith("the change uses another operator."),
            edit -> assertThat(edit).contains("Write `/` in place of the `*`"));
    Verdict derived =
        explain("huber", Trees.solution("huber").replaceFirst("/ data.rows", "* data.rows"));
    assertThat(derived.mend().edits()).isEqualTo(1);
    assertThat(derived.mend().source()).isNull();
    assertThat(derived.hints()).singleElement().asString().doesNotContain("`");
  }

  @Proof
  @Test
  void with_no_mend_the_first_value_that_is_never_held_is_named() {
    String source =
        Trees.edited("conjugate-gradient", "dot(r, r) / before", "Math.cbrt(dot(d, b) + 7) / 13");
    Verdict verdict = explain("conjugate-gradient", source);
    assertThat(verdict.mend()).isNull();
    assertThat(verdict.findings())
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.evidence()).isEqualTo(Evidence.DEPARTURE);
              assertThat(finding.message())
                  .contains("and α. Its next value is β = ", "never holds");
            });
  }

  @Proof
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "stochastic | random.nextInt(rows) | (int) Math.sqrt(random.nextInt(rows * rows)) % 5 / 2 | is to your next and runs within line",
        "mse | return sum / data.rows(); | throw new ArithmeticException(); | ends here, with ArithmeticException"
      })
  void with_no_such_value_the_search_is_still_narrowed(
      String id, String right, String wrong, String words) {
    assertThat(explain(id, Trees.edited(id, right, wrong)).findings())
        .filteredOn(finding -> finding.evidence() == Evidence.CHECK)
        .singleElement()
        .satisfies(finding -> assertThat(finding.message()).contains(words));
  }

  @Proof
  @Test
  void a_known_mistake_is_told_as_a_fact_only_where_a_formula_bears_it_out() {
    Verdict traced = explain("adam", Catalogue.mistake("adam", "no-v-correction").source());
    assertThat(traced.findings().get(0).message())
        .contains(traced.diagnosis().message())
        .doesNotContain("as if");
    Verdict alike =
        explain("lbfgs", Trees.solution("lbfgs").replaceFirst("(?m)^ *remember\\(.*", ""));
    assertThat(alike.findings().get(0).message())
        .contains("behaves as if", alike.diagnosis().message());
  }

  @Test
  void a_variables_name_changes_neither_the_findings_nor_the_credit() {
    Exercise adam = Course.find("adam");
    String source =
        Trees.edited("adam", "secondMoment[j] / (1 - Math.pow(beta2, t))", "secondMoment[j]");
    CheckedAnswer named = CHECKER.explainUnlessSettled(checkAnswer("adam", source));
    CheckedAnswer renamed =
        CHECKER.explainUnlessSettled(checkAnswer("adam", source.replace("vHat", "second")));
    assertThat(renamed.verdict().findings()).isNotEmpty().isEqualTo(named.verdict().findings());
    assertThat(Credits.of(CHECKER, adam, renamed).earned())
        .isEqualTo(Credits.of(CHECKER, adam, named).earned());
  }

  @Proof
  @Test
  void a_search_can_be_called_off_and_made_again() {
    CheckedAnswer slow =
        checkAnswer("nadam", Trees.edited("nadam", "Math.sqrt(", "Math.cbrt(3 + "));
    assertThatThrownBy(() -> CHECKER.explain(slow, () -> true)).isInstanceOf(Cancelled.class);
    assertThat(explain("sgd", Trees.edited("sgd", "-=", "+=")).mend().edits()).isEqualTo(1);
  }
}
