package descent.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import descent.Trees;
import descent.course.Course;
import descent.grading.marks.Grade;
import descent.grading.output.GradeTable;
import descent.judging.Share;
import descent.runner.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoverageTest {
  @TempDir Path home;

  private Grade grade(String settings, Map<String, String> sources) throws IOException {
    return Graded.in(home, settings.replace('\'', '"'), sources);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if (learningRate < 0) throw new IllegalArgumentException();",
        "if (theta == null\n || theta.length == 0) {\n throw new IllegalArgumentException(\n\"θ\" + theta.length);\n}\n",
        "if (theta.length == 0) {\n return;\n}\n",
        "assert theta.length > 0;\n"
      })
  void an_unreached_guard_costs_nothing(String guard) throws IOException {
    Grade grade =
        grade(
            "{'exercises': ['sgd'], 'line_coverage': 100, 'branch_coverage': 100}",
            Map.of("sgd", Trees.edited("sgd", "double[] g =", guard + "double[] g =")));
    assertThat(grade.gatesMissed()).isEmpty();
  }

  @Test
  void other_unreached_code_still_counts() throws IOException {
    String dead = "if (learningRate < 0) {\n theta[0] = 0;\n}\ndouble[] g =";
    Grade grade =
        grade("{'exercises': ['sgd']}", Map.of("sgd", Trees.edited("sgd", "double[] g =", dead)));
    assertThat(grade.lines().total() - grade.lines().covered()).isEqualTo(1);
    assertThat(grade.branches()).isEqualTo(new Share(3, 4));
  }

  @Test
  void no_branches_is_not_100_percent_and_fails_no_right_answer() throws IOException {
    Grade grade =
        grade(
            "{'exercises': ['decay'], 'branch_coverage': 90}",
            Map.of("decay", Trees.solution("decay")));
    assertThat(GradeTable.of(grade)).contains("Branch coverage: none to cover");
    assertThat(grade.gatesMissed()).isEmpty();
  }

  @Test
  void a_stub_with_a_comment_is_not_begun() throws IOException {
    Grade grade =
        grade(
            "{'exercises': ['adam']}",
            Map.of("adam", "// Ada\n" + Course.find("adam").stub() + "/* later */"));
    assertThat(grade.exercises().get(0).status()).isEqualTo(Status.TODO);
    assertThat(grade.lines().covered()).isZero();
  }

  @Test
  void where_tests_are_assigned_the_gates_are_on_them_alone() throws IOException {
    String settings =
        "{'exercises': ['sgd', 'adam', 'test-example', 'test-branches'], 'line_coverage': 100}";
    Grade half =
        grade(
            settings,
            Map.of("sgd", Trees.solution("sgd"), "test-example", Trees.solution("test-example")));
    assertThat(half.gatesMissed()).hasSize(1);
    assertThat(half.caught()).contains(new Share(6, 12));
    assertThat(home.resolve("out/jacoco.xml"))
        .content(UTF_8)
        .contains("Plateau.java")
        .doesNotContain("Sgd.java");

    Grade whole = grade(settings, Map.of("test-branches", Trees.solution("test-branches")));
    assertThat(whole.gatesMissed()).as("adam is still missing").isEmpty();
    assertThat(home.resolve("out/feedback.md"))
        .content(UTF_8)
        .contains("Line coverage 100.0%", "catch 12 of 12 mistakes");
  }
}
