package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Trees;
import descent.authoring.Answer;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The course's own catalogued answers. */
public final class Catalogue {
  private static final Map<String, List<Answer>> READ = new ConcurrentHashMap<>();

  private Catalogue() {}

  /** Returns the exercises whose wrong answers get a diagnosis. A suite is judged instead. */
  public static List<Exercise> diagnosed() {
    return Course.exercises().stream().filter(exercise -> !exercise.isSuite()).toList();
  }

  /** {@code -Donly=PATTERN} narrows the slow tests to the exercises whose ids match. */
  public static boolean isAskedFor(Exercise exercise) {
    String only = System.getProperty("only", ".*");
    assertThat(Course.exercises())
        .withFailMessage("-Donly=%s matches no exercise's id.", only)
        .anyMatch(any -> any.id().matches(only));
    return exercise.id().matches(only);
  }

  public static List<Answer> mistakes() {
    return READ.computeIfAbsent(Answer.MISTAKES, Catalogue::read);
  }

  public static List<Answer> rightOnes() {
    return READ.computeIfAbsent(Answer.RIGHT, Catalogue::read);
  }

  public static Answer mistake(String exercise, String id) {
    return mistakes().stream()
        .filter(answer -> answer.toString().equals(exercise + "/" + id))
        .findFirst()
        .orElseThrow();
  }

  /** Returns the solutions, with this answer in place of its exercise's. */
  public static SourceTree treeWith(Answer answer) {
    return Trees.SOLUTIONS.with(answer.exercise(), answer.source());
  }

  private static List<Answer> read(String name) {
    return Course.exercises().stream()
        .map(exercise -> Path.of("src", exercise.resource(name)))
        .sorted()
        .flatMap(file -> Answer.read(file, Trees.SOLUTIONS).stream())
        .toList();
  }
}
