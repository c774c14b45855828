package descent.course;

import descent.io.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedReader;

/** Somewhere that exercise files come from. It may hold only some of them. */
public interface SourceTree {
  /** A thousand times the length of a solution's work. */
  int MAX_LENGTH = 1_000_000;

  /** Returns what the user calls this tree. */
  String name();

  /** Returns the file's text. One that is too long comes back cut, but still too long. */
  Optional<String> read(Exercise exercise);

  /** Returns the file's path, as the user should see it. */
  default String pathOf(Exercise exercise) {
    return name() + "/" + exercise.file();
  }

  /** Returns the text of the exercise and of its parts by file, leaving out any that is missing. */
  default Map<String, String> readWithParts(Exercise exercise) {
    Map<String, String> sources = new TreeMap<>();
    for (Exercise part : Course.withParts(exercise)) {
      read(part).ifPresent(text -> sources.put(part.file(), text));
    }
    return sources;
  }

  /** Returns the exercise's parts from this tree, with this text for the exercise itself. */
  default SourceTree with(Exercise exercise, String source) {
    Map<String, String> sources = new HashMap<>();
    Course.withParts(exercise)
        .forEach(part -> read(part).ifPresent(text -> sources.put(part.id(), text)));
    sources.put(exercise.id(), source);
    return of(name(), sources);
  }

  /** Reads a file, or as much of it as shows that it is past the limit. */
  static String decode(InputStream in) throws IOException {
    return IOUtils.toString(new BoundedReader(Storage.reader(in), MAX_LENGTH + 1));
  }

  static boolean isTooLong(String text) {
    return text.length() > MAX_LENGTH;
  }

  /** Returns a tree of the given texts, by exercise id. */
  static SourceTree of(String name, Map<String, String> sources) {
    return new SourceTree() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public Optional<String> read(Exercise exercise) {
        return Optional.ofNullable(sources.get(exercise.id()));
      }
    };
  }
}
