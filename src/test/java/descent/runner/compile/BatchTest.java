package descent.runner.compile;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Trees;
import descent.course.Course;
import descent.course.Exercise;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchTest {
  private static final TreeCompiler COMPILER = new TreeCompiler();
  private static final String ONE = "descent/optimizers/One.java";
  private static final String TWO = "descent/optimizers/Two.java";
  private static final String FAR = "descent/losses/Far.java";

  @Test
  void each_solution_with_its_parts_is_what_it_would_be_alone() throws CompileError {
    Map<String, String> all = new TreeMap<>();
    Course.exercises().forEach(exercise -> all.putAll(Trees.SOLUTIONS.readWithParts(exercise)));
    Batch batch = Batch.of(all, COMPILER);
    for (Exercise exercise : Course.core()) {
      Map<String, String> own = Trees.SOLUTIONS.readWithParts(exercise);
      assertThat(batch.classesOf(own).map(BatchTest::comparable))
          .as(exercise.id())
          .contains(comparable(COMPILER.compile(own)));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | Object x = new Two();",
        "'' | double x = Two.HALF;",
        "'' | Helper x;",
        "'' | double x = Math.abs(1);",
        "'' | double x = descent.losses.Far.HALF;",
        "import descent.losses.*; | ''",
        "import static descent.losses.Far.*; | double x = HALF;"
      })
  void a_file_that_leans_on_another_is_left_to_be_compiled_alone(String imports, String member) {
    String one = "package descent.optimizers; " + imports + " public class One { " + member + " }";
    String half = "public static final double HALF = 0.5;";
    String helpers = "class Helper {} class Math { static double abs(int n) { return 0; } }";
    String far = "package descent.losses; public class Far { " + half + " }";
    Batch batch =
        Batch.of(
            Map.of(
                ONE,
                one,
                TWO,
                "package descent.optimizers; public class Two { " + half + " } " + helpers,
                FAR,
                far),
            COMPILER);
    assertThat(batch.classesOf(Map.of(FAR, far))).isPresent();
    assertThat(batch.classesOf(Map.of(ONE, one))).isEmpty();
  }

  @Test
  void a_file_that_has_changed_is_not_handed_out() {
    String one = "package descent.optimizers; public class One {}";
    Batch batch = Batch.of(Map.of(ONE, one), COMPILER);
    assertThat(batch.classesOf(Map.of(ONE, one))).isPresent();
    assertThat(batch.classesOf(Map.of(ONE, one.replace("{}", "{ int x; }")))).isEmpty();
  }

  private static Map<String, String> comparable(Map<String, byte[]> classes) {
    Map<String, String> text = new TreeMap<>();
    classes.forEach((name, bytes) -> text.put(name, Arrays.toString(bytes)));
    return text;
  }
}
