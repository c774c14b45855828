package descent.cli;

import descent.course.Course;
import descent.course.Exercise;
import descent.io.Storage;
import descent.worker.Worker;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Goes through the motions of the commands whose start-up time matters. The launcher runs it once,
 * to learn which classes belong in the class-data archive.
 */
public final class Rehearsal {
  private Rehearsal() {}

  /** Takes a scratch folder. */
  public static void main(String[] args) {
    Worker.rehearse(sample());
    Path scratch = Path.of(args[0]);
    Exercise first = Course.exercises().get(0);
    Storage.write(scratch.resolve(first.file()), first.stub());
    System.setProperty("descent.home", args[0]);
    Kata.run(false, "grid", "--steps", "100", "--out", args[0]);
    Kata.run(false, "check", first.id(), "--from", args[0]);
    System.exit(0);
  }

  /** Returns the last exercise of the first chapters and a suite, whose checks are of each kind. */
  private static List<Exercise> sample() {
    Map<String, Exercise> last = new LinkedHashMap<>();
    Course.exercises().stream()
        .filter(e -> e.needs().isEmpty())
        .forEach(e -> last.put(e.chapter(), e));
    return Stream.concat(
            last.values().stream().limit(4), last.values().stream().filter(Exercise::isSuite))
        .toList();
  }
}
