package descent.docs;

import com.google.gson.Gson;
import descent.course.Course;
import descent.course.Dialect;
import descent.course.Exercise;
import descent.io.Storage;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.yaml.snakeyaml.Yaml;

/**
 * The {@code page} of a descriptor: what its rule page says beyond the rule. Its forms are read as
 * the tool has them, in {@link Dialect}.
 *
 * @param family the exercise whose forms and rows this one shares, or null
 * @param rows by library: a form's name, the library's defaults, and its options
 * @param math for an exercise with no update rule, as are {@code symbols} and {@code libraries}
 */
record Page(
    String family,
    String note,
    Map<String, List<String>> rows,
    List<String> math,
    String symbols,
    String libraries) {
  /** Each library's version, and how its rows are known. */
  static final Map<String, String> LIBRARIES = load(Path.of("src/course/libraries.yaml"));

  static Optional<Page> of(Exercise exercise) {
    return own(exercise).flatMap(page -> own(head(exercise)));
  }

  static Optional<Page> own(Exercise exercise) {
    Map<String, Object> descriptor = load(Path.of("src", exercise.resource("exercise.yaml")));
    return Optional.ofNullable(
        new Gson().fromJson(new Gson().toJsonTree(descriptor.get("page")), Page.class));
  }

  /** Returns the exercise whose descriptor has this one's forms. */
  static Exercise head(Exercise exercise) {
    return own(exercise).map(Page::family).map(Course::find).orElse(exercise);
  }

  static Map<String, Dialect> forms(Exercise exercise) {
    String head = head(exercise).id();
    Map<String, Dialect> forms = new LinkedHashMap<>();
    Dialect.onThePages().stream()
        .filter(dialect -> dialect.page().equals(head))
        .forEach(dialect -> forms.put(dialect.form(), dialect));
    return forms;
  }

  private static <T> T load(Path file) {
    return new Yaml().load(Storage.read(file));
  }
}
