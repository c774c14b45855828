package descent.grading.intake;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.course.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The exercise files found in an upload. Nothing else in it is ever used.
 *
 * @param sources text by exercise id
 * @param problems what an instructor should look at, as the score may not be what the student
 *     earned
 * @param absent whether nothing was handed in, or only an empty folder or zip
 */
public record Submission(Map<String, String> sources, List<String> problems, boolean absent) {
  private Submission(Map<String, String> sources, List<String> problems) {
    this(sources, problems, false);
  }

  /** Finds each exercise's file by its name, wherever it lies. */
  public static Submission open(Upload upload, Collection<Exercise> assigned) {
    if (upload.isEmpty()) {
      return new Submission(Map.of(), List.of("Nothing was handed in."), true);
    }
    Gatherer gatherer = new Gatherer();
    try {
      gatherer.gather(upload);
    } catch (Gatherer.Refusal e) {
      return new Submission(Map.of(), List.of(e.getMessage()));
    } catch (IOException | UncheckedIOException e) {
      return new Submission(
          Map.of(),
          List.of(
              "The submission cannot be read (" + e.getMessage() + "). Check its permissions."));
    }
    if (gatherer.foundNothing()) {
      return new Submission(
          Map.of(), List.of("No exercise file was found, as the folder or zip is empty."), true);
    }
    Map<String, String> sources = new TreeMap<>();
    List<String> problems = new ArrayList<>(gatherer.notes());
    for (Exercise exercise : Course.exercises()) {
      Map<String, String> copies = withoutTheCoursesOwn(gatherer.copiesOf(exercise), gatherer);
      long versions =
          copies.values().stream().map(text -> text.replace("\r", "").strip()).distinct().count();
      if (versions == 1) {
        sources.put(exercise.id(), copies.values().iterator().next());
      } else if (versions > 1) {
        problems.add(
            "There are %d different versions of %s, so none was graded: %s. Keep one."
                .formatted(
                    versions,
                    exercise.fileName(),
                    String.join(", ", copies.keySet().stream().limit(4).toList())));
      }
    }
    // The work may be in a copy under another name, beside the untouched stub.
    List<Exercise> wanted =
        assigned.stream()
            .filter(
                exercise ->
                    !sources.containsKey(exercise.id())
                        || exercise.isUntouched(sources.get(exercise.id())))
            .toList();
    problems.addAll(gatherer.strays().nearMisses(wanted));
    if (sources.isEmpty() && problems.isEmpty()) {
      problems.add(
          "No exercise file was found."
              + gatherer.strays().sample()
              + " Hand in .java files, in a folder or a zip.");
    }
    return new Submission(sources, problems);
  }

  /** A whole checkout also holds the solutions and the pristine stubs, beside its exercises. */
  private static Map<String, String> withoutTheCoursesOwn(
      Map<String, String> copies, Gatherer gatherer) {
    Pattern own = Pattern.compile("(|.*/)(solutions|src/course/stubs)/descent/\\w+/\\w+\\.java");
    Map<String, String> kept = new TreeMap<>(copies);
    kept.keySet()
        .removeIf(
            path -> {
              Matcher match = own.matcher(path);
              return match.matches() && gatherer.isCheckout(match.group(1));
            });
    return kept;
  }

  public SourceTree tree() {
    return SourceTree.of(Workspace.EXERCISES, sources);
  }
}
