package descent.grading.output;

import descent.course.Exercise;
import descent.grading.marks.ClassSummary;
import descent.grading.marks.Grade;
import descent.grading.marks.Settings;
import descent.io.Pages;
import descent.io.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The instructor's page: what to look at, who made which slip, and the scores. */
final class ClassPage {
  private ClassPage() {}

  static String of(ClassSummary summary) {
    Settings settings = summary.settings();
    Map<String, Map<String, Object>> students = new LinkedHashMap<>();
    summary.students().forEach(student -> students.put(student.name(), student(student, settings)));
    Map<String, Object> page = new HashMap<>();
    page.put("assignment", settings.assignment());
    page.put("size", summary.present().size());
    page.put("anyScore", !summary.present().isEmpty());
    page.put("leftOut", leftOut(summary));
    page.put("mean", Grade.plain(summary.meanScore()));
    page.put("most", Grade.plain(settings.maxScore()));
    page.put("seed", settings.seed());
    page.put("credit", settings.credit().explanation());
    page.put("suites", settings.hasSuites());
    page.put("notes", summary.notes());
    page.put("importing", ClassFiles.beforeImporting(summary.roster()).orElse(null));
    page.put("hasProblems", !summary.problems().isEmpty());
    page.put("troubles", troubles(summary, students));
    page.put("exercises", exercises(summary));
    page.put("students", List.copyOf(students.values()));
    return Pages.fill("class.html", page);
  }

  private static String leftOut(ClassSummary summary) {
    int absent = summary.students().size() - summary.present().size();
    return (absent == 0 ? "" : " The means leave out " + absent + " who handed nothing in.")
        + (summary.ungraded().isEmpty()
            ? ""
            : " The means leave out " + summary.ungraded().size() + " who could not be graded.");
  }

  private static List<Map<String, Object>> troubles(
      ClassSummary summary, Map<String, Map<String, Object>> students) {
    return summary.troubles().entrySet().stream()
        .sorted(
            Comparator.comparing(
                    (Map.Entry<ClassSummary.Trouble, Set<String>> e) -> !e.getKey().explained())
                .thenComparing(e -> -e.getValue().size())
                .thenComparing(e -> e.getKey().toString()))
        .map(
            e ->
                Map.<String, Object>of(
                    "count", e.getValue().size(),
                    "id", e.getKey().exercise(),
                    "what", e.getKey().what(),
                    "who", e.getValue().stream().map(students::get).toList()))
        .toList();
  }

  private static List<Map<String, Object>> exercises(ClassSummary summary) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (Map.Entry<Exercise, Double> assigned : summary.settings().points().entrySet()) {
      Exercise exercise = assigned.getKey();
      int column = rows.size();
      double mean =
          summary.present().stream().mapToDouble(s -> s.points()[column]).average().orElse(0);
      rows.add(
          Map.of(
              "id", exercise.id(),
              "mean", Grade.plain(mean),
              "worth", Grade.plain(assigned.getValue()),
              "solved", summary.solved(exercise),
              "stuck", summary.begun(exercise) - summary.solved(exercise),
              "absent", summary.students().size() - summary.begun(exercise)));
    }
    return rows;
  }

  private static Map<String, Object> student(ClassSummary.Student student, Settings settings) {
    List<Map<String, Object>> points = new ArrayList<>();
    for (double worth : settings.points().values()) {
      double score = student.points()[points.size()];
      points.add(
          Map.of(
              "value",
              Grade.plain(score),
              "level",
              score >= worth ? "full" : score > 0 ? "part" : "none"));
    }
    return Map.of(
        "name", Text.oneLine(student.name()),
        "folder", student.folder(),
        "score", Grade.plain(student.score()),
        "coverage", student.coverage(),
        "caught", student.caught(),
        "problems", student.problems(),
        "points", points);
  }
}
