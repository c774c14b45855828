package descent.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import descent.course.Exercise;
import descent.io.BadInput;
import descent.io.Storage;
import descent.rules.Operator;
import descent.rules.Rule;
import descent.runner.compile.ParsedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
        "\"(0, inf)\"; (0, inf); 7: in { }, YAML ends the range at its comma",
        "t + 1; t + 1 v <- g; 10: there are two steps on this line",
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

  private Rule ruleWritten(String yaml) throws IOException {
    return read("title: A\nclass: >\n  Capped\nrule:" + yaml.replace('¶', '\n')).optimizer().rule();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        " >¶  m <- max(m, g)¶  theta <- theta - eta*m¶",
        " >- # two steps\r¶  m <- max(m, g)  # the largest 😀\r¶\r¶  theta <- theta -\r¶  eta*m\r¶points: 3",
        " m <- max(m, g)¶  theta <- theta - eta*m",
        "¶  m <- max(m, g)¶  theta <- theta - eta*m¶",
        " 'm <- max(m, g)¶  theta <- theta - eta*m'",
        " \"m <- max(m, g)\\ntheta <- theta - eta*m\"",
        " m <- max(m, g); theta <- theta - eta*m;",
        " |¶  m <- max(m,¶    g)¶  theta <- theta¶    - eta*m",
        "¶  - m <- max(m, g)¶  - >¶    theta <- theta¶    - eta*m",
        " ['m <- max(m, g)', theta <- theta - eta*m]"
      })
  void a_rule_is_the_same_in_each_style_of_yaml(String yaml) throws IOException {
    assertThat(ruleWritten(yaml).text()).containsExactly("m ← max(m, g)", "θ ← θ − ηm");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      ignoreLeadingAndTrailingWhitespace = false,
      value = {
        " >¶  m <- g¶¶  theta <- theta - k@7: 'k' is unknown",
        "¶  - |¶    m <- g¶    theta <- theta - k@7: 'k' is unknown",
        " |¶  m <- g¶  theta - m@6: a line must be",
        " >¶  m <- g¶  theta -= m@6: a line must be",
        " [m <- max(m, g), theta <- m]@4: a bracket is left open, and in [ ] YAML ends",
        "¶  - theta <- g > 0 ? 1 : 2@5: YAML reads this as keys",
        "¶  m: g¶  theta: theta - m@5: YAML reads this as keys",
        " ~@4: a line must be"
      })
  void a_rule_that_cannot_be_read_gets_the_true_reason(String yaml, String words) {
    assertThatThrownBy(() -> ruleWritten(yaml)).hasMessageContaining("exercise.yaml:" + words);
  }

  @Test
  void a_rule_over_a_limit_is_refused() {
    String moves = "¶  theta <- g";
    Map.of(
            "¶  m <- m + g".repeat(60) + moves,
            "61 lines, and the limit is 40",
            moves + " + g".repeat(3000),
            "limit of 200 symbols",
            moves + "¶  + g".repeat(3000),
            "limit of 200 symbols",
            moves + "(".repeat(3000) + "g" + ")".repeat(3000),
            "limit of 200 symbols",
            (moves + " + g".repeat(90)).repeat(6),
            "limit of 1000 symbols")
        .forEach(
            (rule, words) ->
                assertThatThrownBy(() -> ruleWritten(" |" + rule)).hasMessageContaining(words));
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void nesting_within_the_limits_is_not_worked_out_twice_at_each_level() throws IOException {
    assertThat(ruleWritten(" theta <- g" + "^1".repeat(90)).text().get(0)).contains("1^(1^(1^");
    String choices = "if (".repeat(21) + "g" + ") > 0 then 1 else 2".repeat(21);
    assertThat(ruleWritten(" theta <- " + choices).parts().filter(part -> part.is(Operator.IF)))
        .hasSize(21);
  }

  @Test
  void a_lesson_stays_a_comment() throws IOException {
    Exercise exercise = read(SOUND.replace("Divide by", "Mind */ and \\u002a/ and $1 and"));
    assertThat(ParsedFile.of(exercise.stub())).isPresent();
    assertThat(exercise.lesson()).contains("$1", "    u ← max(βu, |g|)");
  }
}
