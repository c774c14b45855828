package descent.grading;

import descent.course.Exercise;
import descent.runner.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The little that is kept of each grade, so that memory stays level however large the class. */
public final class ClassSummary {
  /** One student's line in the gradebook. {@code points} follows the settings' order. */
  public record Student(
      String name,
      String canvasId,
      String folder,
      double score,
      String coverage,
      double[] points,
      List<String> problems) {}

  /** Something that went wrong in one exercise: a known mistake, or else a check or a status. */
  record Trouble(String exercise, String what) {}

  private final Settings settings;
  private final Map<String, Student> students = new TreeMap<>();
  private final Map<Trouble, Integer> troubles = new HashMap<>();
  private final Map<String, Integer> solved = new HashMap<>();
  private final Map<String, Integer> begun = new HashMap<>();

  ClassSummary(Settings settings) {
    this.settings = settings;
  }

  synchronized void add(Grade grade, String canvasId, String folder) {
    double[] points = grade.exercises().stream().mapToDouble(Grade.Mark::score).toArray();
    students.put(
        grade.student(),
        new Student(
            grade.student(),
            canvasId,
            folder,
            grade.score(),
            grade.lines().rounded(),
            points,
            grade.problems()));
    for (Grade.Mark mark : grade.exercises()) {
      if (mark.status() == Status.TODO || mark.status() == Status.MISSING) {
        continue;
      }
      begun.merge(mark.id(), 1, Integer::sum);
      if (mark.status() == Status.PASSED) {
        solved.merge(mark.id(), 1, Integer::sum);
      } else {
        troubles.merge(new Trouble(mark.id(), describe(mark)), 1, Integer::sum);
      }
    }
  }

  private static String describe(Grade.Mark mark) {
    if (mark.diagnosis() != null) {
      return mark.diagnosis().message();
    }
    return mark.status() == Status.FAILED
        ? "No known mistake. The first check to fail: " + mark.failures().get(0).check() + "."
        : "The status was " + mark.status().label() + ".";
  }

  public Settings settings() {
    return settings;
  }

  public List<Student> students() {
    return List.copyOf(students.values());
  }

  public double meanScore() {
    return students.values().stream().mapToDouble(Student::score).average().orElse(0);
  }

  /** Returns a line for each problem, which names its student. */
  public List<String> problems() {
    return students.values().stream()
        .flatMap(
            student ->
                student.problems().stream()
                    .map(problem -> Text.oneLine(student.name() + ": " + problem)))
        .toList();
  }

  Map<Trouble, Integer> troubles() {
    return troubles;
  }

  int solved(Exercise exercise) {
    return solved.getOrDefault(exercise.id(), 0);
  }

  int begun(Exercise exercise) {
    return begun.getOrDefault(exercise.id(), 0);
  }
}
