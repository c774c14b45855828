package descent.grading.output;

import descent.course.Exercise;
import descent.grading.marks.ClassSummary;
import descent.grading.marks.Settings;
import descent.io.Pages;
import descent.io.Text;
import descent.rules.Digits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** The instructor's page: what to look at, who made which slip, and the scores. */
final class ClassPage {
  private ClassPage() {}

  static String of(ClassSummary summary, ChangeList changes, List<SimilarFiles.Row> similar) {
    Settings settings = summary.settings();
    Map<String, Map<String, Object>> students = new LinkedHashMap<>();
    summary.students().stream()
        .sorted(Comparator.comparing(ClassSummary.Student::name, ClassSummary.BY_NAME))
        .forEach(student -> students.put(student.name(), student(student, settings)));
    Map<String, Object> page = new HashMap<>();
    page.put("assignment", settings.assignment());
    page.put("size", summary.present().size());
    page.put("anyScore", !summary.present().isEmpty());
    page.put("leftOut", leftOut(summary));
    page.put("mean", Digits.toCents(summary.meanScore()));
    page.put("most", Digits.toCents(settings.maxScore()));
    page.put("seed", settings.seed());
    page.put("credit", settings.credit().explanation());
    page.put("suites", settings.hasSuites());
    page.put(
        "anyExcused",
        summary.students().stream()
            .flatMapToDouble(student -> Arrays.stream(student.points()))
            .anyMatch(Double::isNaN));
    page.put("anyChange", !changes.isEmpty());
    page.put("changes", changes.forPage());
    page.put("anySimilar", !similar.isEmpty());
    page.put("similar", similar);
    page.put("notes", summary.notes());
    page.put("importing", ClassFiles.beforeImporting(summary.roster()).orElse(null));
    page.put("hasProblems", !summary.problems().isEmpty());
    page.put("troubles", troubles(summary, students));
    page.put("rankings", rankings(summary, students));
    page.put("exercises", exercises(summary));
    page.put("students", List.copyOf(students.values()));
    return Pages.fill("class.html", page);
  }

  private static String leftOut(ClassSummary summary) {
    long excused = summary.students().stream().filter(ClassSummary.Student::excused).count();
    long absent = summary.students().size() - summary.present().size() - excused;
    boolean scaled =
        summary.present().stream()
            .anyMatch(student -> Arrays.stream(student.points()).anyMatch(Double::isNaN));
    return leftOut(absent, "handed nothing in")
        + leftOut(excused, excused == 1 ? "is excused" : "are excused")
        + leftOut(summary.ungraded().size(), "could not be graded")
        + (scaled ? " A score with an exercise excused is scaled to the full maximum." : "");
  }

  private static String leftOut(long count, String why) {
    return count == 0 ? "" : " The means leave out " + count + " who " + why + ".";
  }

  private static List<Map<String, Object>> troubles(
      ClassSummary summary, Map<String, Map<String, Object>> students) {
    return summary.troubles().commonestFirst().stream()
        .map(
            trouble ->
                Map.<String, Object>of(
                    "count", trouble.students().size(),
                    "id", trouble.exercise(),
                    "what", trouble.what(),
                    "who", trouble.students().stream().map(students::get).toList()))
        .toList();
  }

  private static List<Map<String, Object>> rankings(
      ClassSummary summary, Map<String, Map<String, Object>> students) {
    List<Map<String, Object>> rankings = new ArrayList<>();
    for (Exercise exercise : summary.settings().points().keySet()) {
      List<Map<String, Object>> rows = new ArrayList<>();
      // Those whose rows read the same share a place.
      Map<String, Integer> places = new HashMap<>();
      for (ClassSummary.Standing standing : summary.standings(exercise)) {
        String measured = Digits.of(standing.measured(), 3);
        int place = places.computeIfAbsent(standing.passed() + measured, any -> rows.size() + 1);
        rows.add(
            Map.of(
                "place",
                place,
                "who",
                students.get(standing.student()),
                "measured",
                measured,
                "passed",
                standing.passed()));
      }
      if (!rows.isEmpty()) {
        rankings.add(
            Map.of("id", exercise.id(), "by", exercise.show().ranks().orElseThrow(), "rows", rows));
      }
    }
    return rankings;
  }

  private static List<Map<String, Object>> exercises(ClassSummary summary) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (Map.Entry<Exercise, Double> assigned : summary.settings().points().entrySet()) {
      Exercise exercise = assigned.getKey();
      int column = rows.size();
      OptionalDouble mean =
          summary.present().stream()
              .mapToDouble(student -> student.points()[column])
              .filter(points -> !Double.isNaN(points))
              .average();
      double worth = assigned.getValue();
      long excused =
          summary.students().stream()
              .filter(student -> Double.isNaN(student.points()[column]))
              .count();
      rows.add(
          Map.of(
              "id",
              exercise.id(),
              "mean",
              mean.isEmpty()
                  ? ""
                  : Digits.toCents(mean.getAsDouble()) + " of " + Digits.toCents(worth),
              "share",
              mean.isEmpty() || worth == 0 ? "" : mean.getAsDouble() / worth,
              "solved",
              summary.solved(exercise),
              "stuck",
              summary.begun(exercise) - summary.solved(exercise),
              "absent",
              summary.students().size() - summary.begun(exercise) - excused,
              "excused",
              excused));
    }
    return rows;
  }

  private static Map<String, Object> student(ClassSummary.Student student, Settings settings) {
    List<Map<String, Object>> points = new ArrayList<>();
    for (double worth : settings.points().values()) {
      double score = student.points()[points.size()];
      String level = score >= worth ? "full" : score > 0 ? "part" : "none";
      points.add(
          Map.of(
              "value", Gradebooks.cell(score), "level", Double.isNaN(score) ? "excused" : level));
    }
    boolean reduced = Arrays.stream(student.points()).anyMatch(Double::isNaN);
    String score =
        Digits.toCents(student.score()) + (reduced ? " of " + Digits.toCents(student.most()) : "");
    return Map.of(
        "name", Text.oneLine(student.name()),
        "folder", student.folder(),
        "score", student.excused() ? Gradebooks.EXCUSED : score,
        "share", student.excused() ? "" : student.outOf(1),
        "coverage", student.coverage(),
        "caught", student.caught(),
        "problems", student.problems(),
        "points", points);
  }
}
