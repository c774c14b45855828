package descent.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Generated;
import descent.Trees;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.Folder;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StubsTest {
  @Test
  void each_lesson_has_the_formulas_of_its_descriptors_rule() throws IOException {
    Folder exercises = new Folder("exercises", Path.of("exercises"));
    for (Descriptor descriptor : Descriptor.allIn(Path.of("src/course"))) {
      Exercise exercise = Course.find(descriptor.id());
      Generated.expect(
          Trees.SOLUTIONS.fileOf(exercise), descriptor.withLesson(Trees.solution(exercise.id())));
      // A file that somebody has worked on is theirs, and is left alone.
      Optional<String> saved = exercises.read(exercise);
      if (Generated.REGENERATE && saved.map(text -> Stubs.derive(text).equals(text)).orElse(true)) {
        Storage.write(exercises.fileOf(exercise), exercise.stub());
      }
    }
  }

  @Test
  void a_stub_keeps_the_given_code_and_nothing_of_the_work() {
    String solution =
        """
        public class A {
          A() {
            given();
          }

          private void given() {
            kept();
          }

          private record Secret() {}

          /** Kept. */
          public int f() {
            return helper(); // secret
          }

          /** Secret. */
          private int helper() {
            return 1;
          }
        }
        """;
    assertThat(Stubs.derive(solution))
        .contains("given();", "kept();", "/** Kept. */", "public int f() {", "TODO")
        .doesNotContainIgnoringCase("secret", "helper");
  }

  @Test
  void the_trees_hold_the_courses_files_and_no_others() throws IOException {
    List<Path> expected = Course.exercises().stream().map(e -> Path.of(e.file())).toList();
    Path root = Path.of("solutions");
    try (Stream<Path> files = Files.walk(root)) {
      assertThat(files.filter(Files::isRegularFile).map(root::relativize))
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }
}
