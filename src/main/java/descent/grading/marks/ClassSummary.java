package descent.grading.marks;

import descent.course.Exercise;
import descent.grading.intake.Enrolment;
import descent.grading.intake.Origin;
import descent.grading.intake.Roster;
import descent.io.Phrases;
import descent.io.Text;
import descent.judging.Share;
import descent.runner.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The little that is kept of each grade, so that memory stays level however large the class. */
public final class ClassSummary {
  /**
   * One student's line in the gradebook.
   *
   * @param most their own maximum, which is 0 if the assignment is excused
   * @param points in the settings' order, with NaN for an exercise that is excused
   */
  public record Student(
      Enrolment enrolment,
      String folder,
      double score,
      double most,
      boolean absent,
      boolean excused,
      String coverage,
      String caught,
      double[] points,
      List<String> problems,
      History history) {
    public String name() {
      return enrolment.student();
    }

    /** Returns their score, scaled from their own maximum to this one. */
    public double outOf(double maximum) {
      return maximum == most || most == 0 ? score : score * maximum / most;
    }
  }

  /** A student whom the tool failed to grade. They have no score, which is not a score of 0. */
  public record Ungraded(String name, String why) {}

  /** One student's place in an exercise that ranks the class. */
  public record Standing(String student, double measured, boolean passed) {}

  /** Émile is among the E's, de Vries among the D's, and 9 before 10. */
  public static final Comparator<String> BY_NAME =
      Comparator.comparing(Text::sortKey).thenComparing(Comparator.naturalOrder());

  private static final int MOST_NAMED = 10;

  private final Settings settings;
  private final Roster roster;
  private final Map<String, Student> students = new TreeMap<>();
  private final Troubles troubles = new Troubles();
  private final Map<String, Integer> solved = new HashMap<>();
  private final Map<String, Integer> begun = new HashMap<>();
  private final Map<String, List<Standing>> standings = new HashMap<>();
  private final Map<String, Ungraded> ungraded = new TreeMap<>();
  private final Set<String> untimed = new TreeSet<>();
  private final List<String> former = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  public ClassSummary(Settings settings, Roster roster) {
    this.settings = settings;
    this.roster = roster;
    notes.addAll(roster.notes());
  }

  public synchronized void add(Grade grade, Enrolment enrolment, String folder, History history) {
    Timing timing = new Timing(settings.late(), enrolment.lateness());
    List<String> problems = new ArrayList<>(enrolment.notes());
    problems.addAll(Attention.in(grade));
    problems.addAll(Attention.inAdjustments(grade));
    problems.addAll(Attention.inTiming(grade, timing, settings.late()));
    if (timing.isUnknown() && !grade.absent() && !grade.excused()) {
      untimed.add(grade.student());
    }
    students.put(
        grade.student(),
        new Student(
            enrolment,
            folder,
            grade.score(),
            grade.maxScore(),
            grade.absent(),
            grade.excused(),
            grade.lines().total() == 0 ? "" : grade.lines().rounded(),
            grade.caught().map(Share::toString).orElse(""),
            grade.exercises().stream()
                .mapToDouble(mark -> grade.excuses(mark) ? Double.NaN : mark.score())
                .toArray(),
            problems,
            history));
    for (Grade.Mark mark : grade.counted()) {
      if (mark.status() == Status.TODO || mark.status() == Status.MISSING) {
        continue;
      }
      begun.merge(mark.id(), 1, Integer::sum);
      if (mark.measured() != null) {
        standings
            .computeIfAbsent(mark.id(), any -> new ArrayList<>())
            .add(new Standing(grade.student(), mark.measured(), mark.status() == Status.PASSED));
      }
      if (mark.status() == Status.PASSED) {
        solved.merge(mark.id(), 1, Integer::sum);
      }
    }
    troubles.add(grade);
  }

  public synchronized void addUngraded(String student, String why) {
    ungraded.put(student, new Ungraded(student, why));
  }

  /** Adds something to look at that is no one student's. */
  public void addNote(String note) {
    notes.add(note);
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

  public Settings settings() {
    return settings;
  }

  public Roster roster() {
    return roster;
  }

  public List<Student> students() {
    return List.copyOf(students.values());
  }

  /**
   * Returns those who handed something in, were graded and are not excused. The means are theirs.
   */
  public List<Student> present() {
    return students.values().stream()
        .filter(student -> !student.absent() && !student.excused())
        .toList();
  }

  public boolean hasWorkFrom(Origin.Kind system) {
    return students.values().stream()
        .anyMatch(student -> student.enrolment().upload().origin().kind() == system);
  }

  /** A score with an exercise excused counts as its share of the full maximum. */
  public double meanScore() {
    return present().stream()
        .mapToDouble(student -> student.outOf(settings.maxScore()))
        .average()
        .orElse(0);
  }

  /** Returns what is to look at and has no student's page to go with it. */
  public List<String> notes() {
    List<String> lines = new ArrayList<>(notes);
    if (!untimed.isEmpty()) {
      lines.add(
          "Nothing says when this work came in, so it was graded as on time: %s. Give the times in a roster's submitted column."
              .formatted(Phrases.listed(untimed, MOST_NAMED, "; ")));
    }
    ungraded.forEach((name, student) -> lines.add(name + ": NOT GRADED. " + student.why()));
    return lines.stream().map(Text::oneLine).toList();
  }

  /** Returns a line for each problem, which names its student. */
  public List<String> problems() {
    List<String> lines = new ArrayList<>(notes());
    students.forEach(
        (name, student) ->
            student.problems().forEach(problem -> lines.add(Text.oneLine(name + ": " + problem))));
    return lines;
  }

  public Troubles troubles() {
    return troubles;
  }

  /** Returns those who passed before those who did not, and each from the highest number down. */
  public List<Standing> standings(Exercise exercise) {
    return standings.getOrDefault(exercise.id(), List.of()).stream()
        .sorted(
            Comparator.comparing(Standing::passed)
                .thenComparing(Standing::measured)
                .reversed()
                .thenComparing(Standing::student, BY_NAME))
        .toList();
  }

  public int solved(Exercise exercise) {
    return solved.getOrDefault(exercise.id(), 0);
  }

  public int begun(Exercise exercise) {
    return begun.getOrDefault(exercise.id(), 0);
  }
}
