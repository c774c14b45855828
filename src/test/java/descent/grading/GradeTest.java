package descent.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import descent.Proof;
import descent.Trees;
import descent.answers.Catalogue;
import descent.course.Course;
import descent.course.Exercise;
import descent.grading.marks.Attention;
import descent.grading.marks.Grade;
import descent.io.BadInput;
import descent.runner.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradeTest {
  @TempDir Path home;

  private Grade grade(String settings, Map<String, String> sources) throws IOException {
    return Graded.in(home, settings, sources);
  }

  @Proof
  @Test
  void the_solutions_earn_everything_with_full_coverage() throws IOException {
    Map<String, String> all =
        Course.core().stream().collect(Collectors.toMap(Exercise::id, e -> Trees.solution(e.id())));
    Grade grade =
        grade("{\"pass_mark\": 100, \"line_coverage\": 100, \"branch_coverage\": 100}", all);
    assertThat(grade.score()).isEqualTo(Course.core().stream().mapToInt(Exercise::points).sum());
    assertThat(grade.gatesMissed()).isEmpty();
    assertThat(grade.branches().covered()).isPositive();
    assertThat(home.resolve("out/coverage/descent.optimizers/Adam.java.html"))
        .content(UTF_8)
        .contains("class=\"fc\"");
    assertThat(home.resolve("out/jacoco.xml"))
        .content(UTF_8)
        .contains("<sourcefile name=\"Adam.java\">");
  }

  @Test
  void credit_is_partial_weighted_explained_and_repeatable() throws IOException {
    String settings =
        "{\"exercises\": [\"rss\", \"SGD\"], \"points\": {\"rss\": 30}, \"pass_mark\": 50, \"seed\": 9}";
    Map<String, String> work = Map.of("rss", Catalogue.mistake("rss", "not-squared").source());
    Grade grade = grade(settings, work);
    // Of the six checks, the three that add up squares fail.
    assertThat(grade.score()).isEqualTo(15);
    assertThat(grade.maxScore()).isEqualTo(35);
    assertThat(grade.gatesMissed()).containsExactly("The score is below the pass mark of 50%.");
    assertThat(home.resolve("out/feedback.md"))
        .content(UTF_8)
        .containsIgnoringWhitespaces("errors of opposite sign cancel", "--seed 9");
    assertThat(grade(settings, work).toJson()).isEqualTo(grade.toJson());
  }

  @ParameterizedTest
  @CsvSource({"parts, 7.5", "checks, 4.29", "all-or-nothing, 0"})
  void each_scheme_credits_one_slip_in_its_own_way(String credit, double score) throws IOException {
    // One of Adam's six lines is left out, and so 6 of its 14 checks pass.
    Grade grade =
        grade(
            "{\"exercises\": [\"adam\"], \"credit\": \"" + credit + "\"}",
            Map.of("adam", Trees.edited("adam", " / (1 - Math.pow(beta2, t))", "")));
    assertThat(grade.score()).isEqualTo(score);
    assertThat(grade.exercises().get(0).lost())
        .singleElement()
        .satisfies(loss -> assertThat(loss.points()).isCloseTo(10 - score, within(1e-9)));
  }

  @Test
  void what_kept_code_from_running_is_put_before_the_instructor() throws IOException {
    Grade grade =
        grade(
            "{\"exercises\": [\"sgd\", \"momentum\", \"adam\"], \"pass_mark\": 50}",
            Map.of(
                "sgd",
                Trees.edited("sgd", "package descent.optimizers;", ""),
                "adam",
                Trees.withBody("adam", "new java.io.File(\"x\");")));
    assertThat(Attention.in(grade))
        .satisfiesExactly(
            note -> assertThat(note).contains("Add `package descent.optimizers;`"),
            note -> assertThat(note).contains("adam has forbidden code"),
            note -> assertThat(note).contains("no file for momentum"),
            note -> assertThat(note).contains("below the pass mark"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "int broken = ; | '' | COMPILE_ERROR | PASSED",
        "static final int ONE = 1; | int one = Sgd.ONE; | PASSED | COMPILE_ERROR",
        "} class Helper { | } class Helper { | PASSED | PASSED",
        "} class Momentum { | '' | PASSED | PASSED"
      })
  void each_file_is_judged_as_it_would_be_alone(
      String inSgd, String inMomentum, Status ofSgd, Status ofMomentum) throws IOException {
    Grade grade =
        grade(
            "{\"exercises\": [\"sgd\", \"momentum\"]}",
            Map.of("sgd", adding("sgd", inSgd), "momentum", adding("momentum", inMomentum)));
    assertThat(grade.exercises()).extracting(Grade.Mark::status).containsExactly(ofSgd, ofMomentum);
  }

  private static String adding(String id, String member) {
    return Trees.solution(id).replaceFirst("}\\s*$", member + "}");
  }

  @Test
  void coverage_alone_earns_nothing_and_a_missing_file_does_not_raise_it() throws IOException {
    Map<String, String> idle = Map.of("sgd", Trees.withBody("sgd", ""));
    Grade alone = grade("{\"exercises\": [\"sgd\"]}", idle);
    assertThat(alone.lines().covered()).isZero();
    assertThat(alone.score()).isZero();
    Grade withMissing =
        grade(
            "{\"exercises\": [\"sgd\", \"adam\"], \"line_coverage\": 90}",
            Map.of("sgd", Trees.solution("sgd")));
    assertThat(withMissing.gatesMissed())
        .containsExactly("Line coverage is below the gate of 90%.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{\"passmark\": 50} | Did you mean 'pass_mark'?",
        "{\"pass_mark\": 150} | from 0 to 100",
        "{\"pass_mark\": \"half\"} | should be a number",
        "{\"exercises\": [\"adamm\"]} | Did you mean 'adam'?",
        "{\"exercises\": []} | should list ids",
        "{\"exercises\": [\"sgd\"], \"points\": {\"adam\": 1}} | is not assigned",
        "{\"points\": {\"adam\": -1}} | should be a number",
        "{\"format\": 3, \"new\": 1} | newer Descent",
        "{\"format\": 1, \"hints\": 1} | setting of format 2",
        "{\"format\": 1, \"grace_minutes\": 1} | setting of format 2",
        "{\"due\": \"2027-03-01T17:00\"} | with its offset",
        "{\"grace_minutes\": -5} | whole number",
        "{\"late_penalty_per_day\": 101} | from 0 to 100",
        "{\"hints\": 4} | 0, 1, 2 or 3",
        "{\"credit\": \"half\"} | all-or-nothing",
        "{\"seed\": 1 \"x\" | is not a JSON object at line 1"
      })
  void bad_settings_are_explained(String settings, String words) {
    assertThatThrownBy(() -> grade(settings, Map.of()))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(words);
  }
}
