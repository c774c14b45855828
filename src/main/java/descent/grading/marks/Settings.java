package descent.grading.marks;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.Workspace;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * An assignment's {@code grading.json}, with its defaults filled in.
 *
 * @param points what each assigned exercise is worth, in the course's order
 * @param passMark a percentage of the points, as the two gates are of the lines and branches
 * @param hints how many of each exercise's hints a handout carries
 */
public record Settings(
    String assignment,
    Map<Exercise, Double> points,
    double passMark,
    double lineCoverage,
    double branchCoverage,
    long seed,
    Scheme credit,
    LatePolicy late,
    int hints) {
  public static final String FILE = "grading.json";

  /** Reads the named file or, given null, the workspace's own if it has one. */
  public static Settings load(Workspace workspace, Path named) {
    return SettingsFile.read(workspace, named);
  }

  /** Resolves exercise ids and chapter names, and keeps the course's order. */
  public static List<Exercise> select(List<String> names) {
    Set<Exercise> chosen = new HashSet<>();
    for (String name : names) {
      List<Exercise> chapter =
          Course.exercises().stream().filter(e -> e.chapter().equalsIgnoreCase(name)).toList();
      chosen.addAll(chapter.isEmpty() ? List.of(Course.find(name)) : chapter);
    }
    return Course.exercises().stream().filter(chosen::contains).toList();
  }

  public double maxScore() {
    return points.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  /** Says whether any exercise is to write tests. */
  public boolean hasSuites() {
    return points.keySet().stream().anyMatch(Exercise::isSuite);
  }

  /** Assigns just these exercises, each at the points that it has here or else in the course. */
  public Settings assigning(List<Exercise> exercises) {
    Map<Exercise, Double> chosen = new LinkedHashMap<>();
    exercises.forEach(e -> chosen.put(e, points.getOrDefault(e, (double) e.points())));
    return new Settings(
        assignment, chosen, passMark, lineCoverage, branchCoverage, seed, credit, late, hints);
  }

  public Settings withSeed(long other) {
    return new Settings(
        assignment, points, passMark, lineCoverage, branchCoverage, other, credit, late, hints);
  }

  public String toJson() {
    return SettingsFile.toJson(this, seed);
  }

  /** Leaves the seed out, so that nobody can tune their code to the inputs that will grade it. */
  public String forStudents() {
    return SettingsFile.toJson(this, null);
  }
}
