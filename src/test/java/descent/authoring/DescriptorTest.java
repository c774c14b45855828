package descent.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import descent.course.Exercise;
import descent.io.BadInput;
import descent.io.Storage;
import descent.rules.Rule;
import descent.runner.compile.ParsedFile;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DescriptorTest {
  private static final String SOUND =
      Storage.read(Path.of("src/test/resources/own-course/extra/capped/exercise.yaml"));

  @TempDir Path course;

  private Exercise read(String text) throws IOException {
    Storage.write(course.resolve("extra/capped/exercise.yaml"), text);
    Descriptor descriptor = Descriptor.allIn(course).get(0);
    Rule rule = descriptor.optimizer().orElseThrow().rule();
    return descriptor.exercise(new RuleJava("extra", "Capped", rule).solution(), false);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      value = {
        "format: 1; format: 2; 1: this format is from a newer Descent",
        "title:; titel:; 2: there is no key 'titel'. Did you mean 'title'?",
        "class: Capped; class: my class; 3: 'my class' cannot be the class's name",
        "class: Capped; points: 3; 1: 'class' is missing",
        "lesson:; title:; 4: 'title' is given twice",
        "lesson:; points: many #; 4: points should be a number",
        "\"[0, 1)\"; [0, 1); 6: this is not YAML",
        "[0, 1); [1, 0); 6: the range [1, 0) must go from",
        "usual: 0.99; usual: 1; 6: the usual value of beta is outside its range",
        "name: floor; name: eta; 7: 'eta' cannot name a setting",
        "max(u, floor); u; 7: the rule never uses floor",
        "beta*u; bta*u; 11: 'bta' is unknown here",
        "else sign(g); else g/0; 10: the first step is not a number"
      })
  void a_fault_gets_its_file_line_and_cause(String from, String to, String words) {
    assertThatThrownBy(() -> read(SOUND.replace(from, to)))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("exercise.yaml:" + words);
  }

  @Test
  void a_file_as_windows_saves_it_is_the_same_exercise() throws IOException {
    assertThat(read("\uFEFF\r\n" + SOUND.replace("title", "Title").replace("\n", "\r\n")))
        .isEqualTo(read(SOUND));
  }

  @Test
  void a_lesson_stays_a_comment() throws IOException {
    Exercise exercise = read(SOUND.replace("Divide by", "Mind */ and \\u002a/ and $1 and"));
    assertThat(ParsedFile.of(exercise.stub())).isPresent();
    assertThat(exercise.lesson()).contains("$1", "    u ← max(βu, |g|)");
  }
}
