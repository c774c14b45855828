package descent.docs;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Generated;
import descent.authoring.ChecksJava;
import descent.checks.support.Golden;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.io.Storage;
import descent.rules.Trial;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the top of each optimizer's checks to its descriptor and its oracle. */
class OptimizerSourcesTest {
  private static final String ORACLE =
      """

        @Override
        protected Optional<String> oracle() {
          return Optional.of("%s");
        }
      """;

  @ParameterizedTest
  @MethodSource("descent.docs.RulePagesTest#optimizers")
  void the_checks_show_the_descriptors_rule_and_the_oracles_numbers(String id) {
    Exercise exercise = Course.find(id);
    Golden worked = Golden.of(id, "worked");
    Trial example =
        Trial.scripted(
            worked.vector("settings"),
            worked.vector("start")[0],
            worked.vector("rates")[0],
            worked.matrix("slopes"));
    ChecksJava java = new ChecksJava(exercise, example, worked.matrix("path"));
    Path file = Path.of("src/checks/java", exercise.checksClass().replace('.', '/') + ".java");
    String source =
        Files.exists(file)
            ? Storage.read(file)
            : java.source(ORACLE.formatted(id))
                .replace("import org.", "import java.util.Optional;\nimport org.");
    source = withMember(source, exercise.className() + "Test\\(\\)", java.constructor());
    source = withMember(source, "@Test\\s+@Override\\s+public void takes_the", java.firstCheck());
    Generated.expect(file, source);
  }

  /** A rule in plain ASCII may be spelt in any way. */
  static Stream<String> typedInSymbols() {
    return Course.exercises().stream()
        .filter(e -> e.optimizer() != null && e.optimizer().lines().contains("θ ←"))
        .map(Exercise::id);
  }

  @ParameterizedTest
  @MethodSource("typedInSymbols")
  void the_courses_rules_are_written_out_as_they_are_typed(String id) {
    OptimizerFacts facts = Course.find(id).optimizer();
    assertThat(facts.lines().lines())
        .as("In the descriptor of %s, spell the rule as students will see it", id)
        .containsExactlyElementsOf(facts.rule().text());
  }

  /** Leaves a member as it is if it differs only in its layout, which is the formatter's. */
  private static String withMember(String source, String start, String member) {
    Matcher old = Pattern.compile("(?ms)^  " + start + ".*?^  }\n").matcher(source);
    assertThat(old.find()).as("a member that begins " + start).isTrue();
    return StringUtils.deleteWhitespace(old.group()).equals(StringUtils.deleteWhitespace(member))
        ? source
        : old.replaceFirst(Matcher.quoteReplacement(member));
  }
}
