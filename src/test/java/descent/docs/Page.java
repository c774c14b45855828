package descent.docs;

import com.google.gson.Gson;
import descent.course.Course;
import descent.course.Exercise;
import descent.io.Storage;
import descent.rules.Rule;
import descent.rules.Setting;
import descent.rules.Symbols;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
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
    Map<String, Object> descriptor = load(Path.of("src", exercise.resource("exercise.yaml")));
    Page page = new Gson().fromJson(new Gson().toJsonTree(descriptor.get("page")), Page.class);
    return page != null && page.family != null
        ? of(Course.find(page.family))
        : Optional.ofNullable(page);
  }

  /** Reads a form, whose settings are the Greek letters in it. */
  Rule form(String name) {
    String text = String.join("\n", forms.get(name));
    List<Setting> settings =
        Pattern.compile("[\\p{IsGreek}&&[^θη]][₁₂]?")
            .matcher(text)
            .results()
            .map(found -> new Setting(Symbols.spelt(found.group()), found.group(), 0, "[0, 1]"))
            .filter(
                setting ->
                    forms.get(name).stream()
                        .noneMatch(line -> line.startsWith(setting.symbol() + " =")))
            .distinct()
            .toList();
    return Rule.parse(text, settings);
  }

  private static <T> T load(Path file) {
    return new Yaml().load(Storage.read(file));
  }
}
