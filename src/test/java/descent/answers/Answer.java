package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Trees;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;

/**
 * One catalogued answer to one exercise, wrong or right. {@code docs/checks.md} gives the format.
 *
 * @param says what a student who gives this wrong answer is told, or null
 * @param like the id of the mistake that this one behaves like, or null
 */
public record Answer(Exercise exercise, String id, String source, String says, String like) {
  private static final String TODO = "throw new UnsupportedOperationException(\"TODO\");";

  public static List<Answer> mistakes() {
    return read(Path.of("src/test/resources/mistakes"));
  }

  public static List<Answer> rightOnes() {
    return read(Path.of("src/test/resources/right"));
  }

  public static Answer mistake(String exercise, String id) {
    return mistakes().stream()
        .filter(a -> a.toString().equals(exercise + "/" + id))
        .findFirst()
        .orElseThrow();
  }

  public String diagnosisId() {
    return exercise.id() + "/" + (like == null ? id : like);
  }

  /** Returns the solutions, with this answer in place of its exercise's. */
  public SourceTree tree() {
    return Trees.solutionsWith(exercise.id(), source);
  }

  @Override
  public String toString() {
    return exercise.id() + "/" + id;
  }

  private static List<Answer> read(Path folder) {
    LoaderOptions options = new LoaderOptions();
    options.setAllowDuplicateKeys(false);
    List<Answer> answers = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        List<Map<String, Object>> entries = new Yaml(options).load(Files.readString(file));
        for (Map<String, Object> entry : entries) {
          ((List<?>) entry.get("in"))
              .forEach(target -> answers.add(build(entry, target.toString())));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return answers;
  }

  private static Answer build(Map<String, Object> entry, String target) {
    String[] idAndWord = target.split("=");
    UnaryOperator<String> fill = text -> text.replace("$", idAndWord[idAndWord.length - 1]);
    Exercise exercise = Course.find(idAndWord[0]);
    Exercise origin = Course.find(fill.apply((String) entry.getOrDefault("from", exercise.id())));
    String source =
        oneLine(entry.containsKey("bodies") ? Course.stub(origin) : Trees.solution(origin.id()));
    source =
        source
            .replace("package " + origin.packageName(), "package " + exercise.packageName())
            .replaceAll("\\b" + origin.className() + "\\b", exercise.className());
    for (Object body : (List<?>) entry.getOrDefault("bodies", List.of())) {
      source =
          source.replaceFirst(
              Pattern.quote(TODO), Matcher.quoteReplacement(fill.apply(body.toString())));
    }
    for (Map.Entry<?, ?> edit : ((Map<?, ?>) entry.getOrDefault("edit", Map.of())).entrySet()) {
      String from = fill.apply(edit.getKey().toString());
      assertThat(source)
          .as("the code that %s/%s edits", exercise.id(), entry.get("id"))
          .contains(from);
      source = source.replace(from, fill.apply(edit.getValue().toString()));
    }
    String says = entry.containsKey("says") ? fill.apply((String) entry.get("says")) : null;
    return new Answer(exercise, (String) entry.get("id"), source, says, (String) entry.get("like"));
  }

  /** Drops comments and layout, so that edits depend on neither. */
  private static String oneLine(String source) {
    return source.replaceAll("(?s)/\\*.*?\\*/|//[^\n]*", "").replaceAll("\\s+", " ");
  }
}
