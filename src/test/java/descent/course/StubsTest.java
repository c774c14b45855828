package descent.course;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Generated;
import descent.Trees;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StubsTest {
  @Test
  void the_bundled_stubs_are_those_derived_from_the_solutions() {
    Folder bundled = new Folder("stubs", Path.of("src/course/stubs"));
    Folder exercises = new Folder("exercises", Path.of("exercises"));
    for (Exercise exercise : Course.exercises()) {
      String stub = Stubs.derive(Trees.solution(exercise.id()));
      // A file that somebody has worked on is theirs, and is left alone.
      if (Generated.REGENERATE && exercises.read(exercise).equals(bundled.read(exercise))) {
        Storage.write(exercises.fileOf(exercise), stub);
      }
      Generated.expect(bundled.fileOf(exercise), stub);
    }
  }

  @Test
  void a_stub_keeps_the_given_code_and_nothing_of_the_work() {
    String solution =
        """
        class A {
          A() {
            given();
          }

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
        .contains("given();", "/** Kept. */", "public int f() {", "TODO")
        .doesNotContainIgnoringCase("secret", "helper");
  }

  @Test
  void the_trees_hold_the_courses_files_and_no_others() throws IOException {
    List<Path> expected = Course.exercises().stream().map(e -> Path.of(e.file())).toList();
    for (Path root : List.of(Path.of("solutions"), Path.of("src/course/stubs"))) {
      try (Stream<Path> files = Files.walk(root)) {
        assertThat(files.filter(Files::isRegularFile).map(root::relativize))
            .containsExactlyInAnyOrderElementsOf(expected);
      }
    }
  }
}
