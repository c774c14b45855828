package descent.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Somewhere that exercise files come from. It may hold only some of them. */
public interface SourceTree {
  /** A thousand times the length of a solution's work. */
  int MAX_BYTES = 1_000_000;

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

  /** Reads UTF-8. A stray byte in a comment becomes U+FFFD, which the compiler does not mind. */
  static String decode(InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    String text = new String(bytes, UTF_8).replace("\uFEFF", "");
    return bytes.length > MAX_BYTES ? " ".repeat(MAX_BYTES + 1) : text;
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
