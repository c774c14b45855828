package descent.tutor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import descent.Trees;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.runner.Failure;
import descent.worker.Checker;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a student reads when something is wrong. */
class FailureTextTest {
  private static final Checker CHECKER = new Checker();

  @AfterAll
  static void stop() {
    CHECKER.close();
  }

  private static String detail(String id, String source) {
    SourceTree tree = SourceTree.of("exercises", Map.of(id, source));
    String text =
        new VerdictText(Style.PLAIN, tree, 7).detail(CHECKER.check(Course.find(id), tree, 7));
    assertThat(text.lines()).hasSizeLessThan(17).allMatch(line -> line.length() <= 80);
    assertThat(text).doesNotContain("org.", "net.jqwik", "\tat ");
    return text;
  }

  @Test
  void an_optimizer_is_shown_up_to_the_first_step_that_departs() {
    assertThat(detail("momentum", Trees.edited("momentum", "gamma * velocity[j] + ", "")))
        .contains(
            """
            Failed check: takes the three steps of a small example.
              θ[0] departs at step 2. It started at 1, with γ = 0.5.
                step   rate   gradient     expected θ         your θ
                   1    0.1          2            0.8            0.8
                   2    0.1          4            0.3            0.4  ←\
            """);
  }

  @Test
  void a_check_that_is_named_after_the_usual_settings_runs_them_even_with_an_oracle() {
    SourceTree tree =
        SourceTree.of("exercises", Map.of("sparse-adam", Trees.withBody("sparse-adam", "")));
    assertThat(CHECKER.check(Course.find("sparse-adam"), tree, 7).failures())
        .filteredOn(failure -> failure.check().contains("the usual settings"))
        .singleElement()
        .extracting(Failure::message, STRING)
        .contains("β₁ = 0.9, β₂ = 0.999");
  }

  @ParameterizedTest
  @ValueSource(strings = {"adam", "mse", "test-example"})
  void a_stub_is_told_so_once(String id) {
    assertThat(detail(id, Course.find(id).stub()))
        .containsOnlyOnce("Not written yet")
        .doesNotContain("Failed check");
  }

  @Test
  void an_exception_names_the_students_line() {
    String source = Trees.withBody("sgd", "theta[5] = 0;");
    long line = source.lines().takeWhile(text -> !text.contains("theta[5]")).count() + 1;
    assertThat(detail("sgd", source))
        .contains("ArrayIndexOutOfBoundsException at Sgd.java:" + line);
  }

  @Test
  void a_compile_error_has_file_line_and_code() {
    assertThat(detail("sgd", Trees.withBody("sgd", "int x = 0.5;")))
        .containsPattern("Sgd.java:\\d+: incompatible types")
        .contains("int x = 0.5;");
    assertThat(detail("sgd", "")).contains("package descent.optimizers;");
  }

  @Test
  void debugging_output_is_shown_cut_to_size_and_harmless() {
    String prints = "for (int i = 0; i < 99; i++) { System.out.println(\"\\033[2Jg is \" + i); }";
    detail(
        "sgd",
        Trees.withBody("sgd", "try (AutoCloseable out = System.out) {} catch (Exception e) {}"));
    assertThat(detail("sgd", Trees.withBody("sgd", prints)))
        .contains("You printed:", "g is 0", "(cut;")
        .doesNotContain("g is 50", "\033");
  }

  @Test
  void a_property_shrinks_to_the_smallest_input() {
    String source = Trees.edited("full-batch", "range(0, rows)", "range(0, Math.min(rows, 17))");
    assertThat(detail("full-batch", source)).contains("Smallest input found (seed 7):", "rows: 18");
  }

  @Test
  void every_exercise_has_three_hints_and_a_lesson_that_fits_one_screen() {
    for (Exercise exercise : Course.exercises()) {
      assertThat(exercise.hints()).hasSize(3).doesNotHaveDuplicates().noneMatch(String::isBlank);
      assertThat(exercise.lesson().lines())
          .as(exercise.id())
          .startsWith(exercise.title())
          .hasSizeBetween(6, 19)
          .allMatch(line -> line.length() <= 80);
    }
  }
}
