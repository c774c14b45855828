package descent.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.commons.support.HierarchyTraversalMode.TOP_DOWN;

import descent.Trees;
import descent.course.Bundle;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.worker.Checker;
import descent.worker.Verdict;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Property;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.AnnotationSupport;

/** Every stub passes none of its checks, and every solution all of them. */
class RedToGreenTest {
  private static final Checker CHECKER = new Checker();

  static List<String> ids() {
    return Course.exercises().stream().map(Exercise::id).toList();
  }

  @AfterAll
  static void stop() {
    CHECKER.close();
  }

  @ParameterizedTest
  @MethodSource("ids")
  void the_solution_passes_every_check(String id) {
    Verdict verdict = CHECKER.checkBriefly(Course.find(id), Trees.SOLUTIONS, 7);
    assertThat(verdict.failures()).isEmpty();
    assertThat(verdict.status()).isEqualTo(Status.PASSED);
    assertThat(verdict.passed()).isEqualTo(verdict.total()).isGreaterThan(1);
  }

  @ParameterizedTest
  @MethodSource("ids")
  void the_stub_runs_every_check_and_passes_none(String id) {
    Exercise exercise = Course.find(id);
    Verdict verdict = CHECKER.check(exercise, Trees.solutionsWith(id, exercise.stub()), 7);
    assertThat(verdict.status()).isEqualTo(Status.TODO);
    assertThat(verdict.passed()).isZero();
    assertThat(verdict.failures()).hasSize(verdict.total());
    assertThat(verdict.failures().subList(0, exercise.isSuite() ? 1 : verdict.total()))
        .allSatisfy(f -> assertThat(f.message()).contains("Not written yet", exercise.fileName()));
  }

  @ParameterizedTest
  @MethodSource("descent.answers.Catalogue#diagnosed")
  void it_has_golden_values_and_properties(Exercise exercise) throws ClassNotFoundException {
    assertThat(Bundle.text(exercise.resource("golden.json")))
        .containsPattern("\"oracle\": \"\\S+ \\d+\\.\\d+");
    Class<?> checks = Class.forName(exercise.checksClass());
    assertThat(AnnotationSupport.findAnnotatedMethods(checks, Test.class, TOP_DOWN)).isNotEmpty();
    assertThat(AnnotationSupport.findAnnotatedMethods(checks, Property.class, TOP_DOWN))
        .isNotEmpty();
  }

  @Test
  void a_missing_file_does_not_fall_back_on_the_solution_on_the_class_path() {
    Verdict verdict = CHECKER.check(Course.find("adam"), SourceTree.of("empty", Map.of()), 7);
    assertThat(verdict.status()).isEqualTo(Status.MISSING);
    assertThat(verdict.total()).isEqualTo(14);
    String borrows =
        Trees.withBody(
            "sgd", "new Momentum(theta.length, 0).step(theta, objective, learningRate);");
    verdict = CHECKER.check(Course.find("sgd"), Trees.solutionsWith("sgd", borrows), 7);
    assertThat(verdict.status()).isEqualTo(Status.COMPILE_ERROR);
    assertThat(verdict.failures().get(0).message()).contains("compiled on its own");
  }

  @Test
  void a_broken_file_affects_only_itself_and_the_grid_which_names_it() {
    SourceTree tree = Trees.solutionsWith("adam", "class {");
    assertThat(CHECKER.check(Course.find("adam"), tree, 7).status())
        .isEqualTo(Status.COMPILE_ERROR);
    assertThat(CHECKER.check(Course.find("adagrad"), tree, 7).solved()).isTrue();
    assertThat(CHECKER.check(Course.find("grid"), tree, 7).failures())
        .extracting(Failure::message)
        .containsExactly("Solve these first: adam.");
  }
}
