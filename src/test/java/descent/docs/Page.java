package descent.docs;

import com.google.gson.Gson;
import descent.course.Course;
import descent.course.Exercise;
import descent.io.Storage;
import descent.rules.Rule;
import descent.rules.Setting;
import descent.rules.Symbols;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.yaml.snakeyaml.Yaml;

/**
 * The {@code page} of a descriptor: what its rule page says beyond the rule.
 *
 * @param family the exercise whose forms and rows this one shares, or null
 * @param rows by library: a form's name, and the library's defaults
 * @param math for an exercise with no update rule, as are {@code symbols} and {@code libraries}
 */
record Page(
    String family,
    String note,
    Map<String, List<String>> forms,
    Map<String, List<String>> rows,
    List<String> math,
    String symbols,
    String libraries) {
  /** Each library's version, and how its rows are known. */
  static final Map<String, String> LIBRARIES = load(Path.of("src/course/libraries.yaml"));

  static Optional<Page> of(Exercise exercise) {
    return own(exercise)
        .flatMap(page -> page.family == null ? Optional.of(page) : of(Course.find(page.family)));
  }

  static Optional<Page> own(Exercise exercise) {
    Map<String, Object> descriptor = load(Path.of("src", exercise.resource("exercise.yaml")));
    return Optional.ofNullable(
        new Gson().fromJson(new Gson().toJsonTree(descriptor.get("page")), Page.class));
  }

  /** Reads a form, whose settings are the names that it uses and never sets. */
  Rule form(String name) {
    String text = String.join("\n", forms.get(name));
    List<Rule.Line> lines = Rule.linesOf(text);
    Set<String> set = new HashSet<>(Set.of(Symbols.THETA, Symbols.GRADIENT, Symbols.RATE));
    lines.forEach(line -> set.add(line.target()));
    List<Setting> settings =
        lines.stream()
            .flatMap(line -> line.value().symbols())
            .filter(set::add)
            .map(symbol -> new Setting(Symbols.spelt(symbol), symbol, 0, "[0, 1]"))
            .toList();
    return Rule.parse(text, settings);
  }

  private static <T> T load(Path file) {
    return new Yaml().load(Storage.read(file));
  }
}
