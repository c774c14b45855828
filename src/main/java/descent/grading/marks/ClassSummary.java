package descent.grading.marks;

import descent.course.Exercise;
import descent.grading.intake.Upload;
import descent.io.Text;
import descent.runner.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

  /** A student whom the tool failed to grade. They have no score, which is not a score of 0. */
  public record Ungraded(String name, String why) {}

  /** Something that went wrong in one exercise: a known mistake, or else a check or a status. */
  public record Trouble(String exercise, String what) {}

  private final Settings settings;
  private final Map<String, Student> students = new TreeMap<>();
  private final Map<Trouble, Integer> troubles = new HashMap<>();
  private final Map<String, Integer> solved = new HashMap<>();
  private final Map<String, Integer> begun = new HashMap<>();

  private final Map<String, Ungraded> ungraded = new TreeMap<>();
  private final List<String> former = new ArrayList<>();

  public ClassSummary(Settings settings) {
    this.settings = settings;
  }

  public synchronized void add(Grade grade, String canvasId, String folder) {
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

  public synchronized void addUngraded(Upload upload, String why) {
    ungraded.put(upload.student(), new Ungraded(upload.student(), why));
  }

  public void addFormer(String student, Optional<Path> remains) {
    former.add(
        Text.oneLine(
            student
                + " is no longer in the class, so their results were removed."
                + remains.map(folder -> " Your own files stay in " + folder + ".").orElse("")));
  }

  public List<Ungraded> ungraded() {
    return List.copyOf(ungraded.values());
  }

  /** Returns a line for each student of an earlier run whose results were removed. */
  public List<String> former() {
    return former;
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
    List<String> lines = new ArrayList<>();
    ungraded.forEach((name, student) -> lines.add(name + ": NOT GRADED. " + student.why()));
    students.forEach(
        (name, student) -> student.problems().forEach(problem -> lines.add(name + ": " + problem)));
    return lines.stream().map(Text::oneLine).toList();
  }

  public Map<Trouble, Integer> troubles() {
    return troubles;
  }

  public int solved(Exercise exercise) {
    return solved.getOrDefault(exercise.id(), 0);
  }

  public int begun(Exercise exercise) {
    return begun.getOrDefault(exercise.id(), 0);
  }
}
