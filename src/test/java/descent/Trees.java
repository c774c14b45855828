package descent;

import static org.assertj.core.api.Assertions.assertThat;

import descent.course.Course;
import descent.course.Folder;
import descent.course.SourceTree;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** The course's own trees, and copies of them to edit. */
public final class Trees {
  public static final Folder SOLUTIONS =
      new Folder("solutions", Path.of("solutions").toAbsolutePath());

  private Trees() {}

  public static String solution(String id) {
    return SOLUTIONS.read(Course.find(id)).orElseThrow();
  }

  /** Returns a solution with one piece of text replaced. */
  public static String edited(String id, String from, String to) {
    assertThat(solution(id)).contains(from);
    return solution(id).replace(from, to);
  }

  /** Returns a stub with this in place of each body. */
  public static String withBody(String id, String body) {
    return Course.find(id)
        .stub()
        .replace("throw new UnsupportedOperationException(\"TODO\");", body);
  }

  /** Returns the solutions, with one exercise's file replaced. */
  public static SourceTree solutionsWith(String id, String source) {
    Map<String, String> sources = new HashMap<>();
    Course.exercises().forEach(exercise -> sources.put(exercise.id(), solution(exercise.id())));
    sources.put(id, source);
    return SourceTree.of("tree", sources);
  }

  public static void write(Path tree, String id, String source) {
    Storage.write(tree.resolve(Course.find(id).file()), source);
  }

  /** Fills a folder's exercises/ with the stubs. */
  public static void writeStubs(Path home) {
    Course.exercises().forEach(e -> write(home.resolve("exercises"), e.id(), e.stub()));
  }

  /** Returns each file under a folder, by its path there, with a digest of its content. */
  public static Map<String, String> snapshot(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(Files::isRegularFile)
          .collect(
              Collectors.toMap(
                  file -> folder.relativize(file).toString(),
                  file -> Uncheck.apply(Storage::digest, file)));
    }
  }
}
