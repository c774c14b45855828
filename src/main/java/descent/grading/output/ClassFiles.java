package descent.grading.output;

import com.github.mustachejava.DefaultMustacheFactory;
import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import descent.course.Exercise;
import descent.grading.marks.ClassSummary;
import descent.grading.marks.Grade;
import descent.grading.marks.Settings;
import descent.io.Inputs;
import descent.io.Output;
import descent.io.Text;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes {@code grades.csv}, {@code canvas.csv} and {@code class.html}. */
public final class ClassFiles {
  private static final int TROUBLES_SHOWN = 15;

  private ClassFiles() {}

  /** The first release kept no ledger, but marked its folders. */
  public static Output claim(Path folder, Inputs inputs, boolean marked) {
    Map<String, String> starts =
        Map.of(
            "grades.csv", "student,score,max_score,coverage,",
            "canvas.csv", "Student,ID,Section,",
            "class.html", "<!DOCTYPE html>.*: the class</title>");
    return Output.toResults(
            folder, inputs, (name, file) -> marked && Output.begins(file, starts.get(name)))
        .claim("grades.csv", "canvas.csv", "class.html");
  }

  public static void write(ClassSummary summary, Output out) throws IOException {
    Settings settings = summary.settings();
    String most = Grade.plain(settings.maxScore());
    List<List<String>> grades = new ArrayList<>();
    List<List<String>> canvas = new ArrayList<>();
    grades.add(
        row(
            List.of("student", "score", "max_score", "coverage"),
            settings.points().keySet().stream().map(Exercise::id)));
    canvas.add(List.of("Student", "ID", "Section", Text.inCell(settings.assignment())));
    for (ClassSummary.Student student : summary.students()) {
      String name = Text.inCell(student.name());
      grades.add(
          row(
              List.of(name, Grade.plain(student.score()), most, student.coverage()),
              points(student)));
      canvas.add(List.of(name, student.canvasId(), "", Grade.plain(student.score())));
    }
    for (ClassSummary.Ungraded student : summary.ungraded()) {
      // No row for Canvas, where an empty cell would clear a grade that is already there.
      Stream<String> blanks = settings.points().keySet().stream().map(exercise -> "");
      grades.add(row(List.of(Text.inCell(student.name()), "", most, ""), blanks));
    }
    out.write("grades.csv", csv(grades));
    out.write("canvas.csv", csv(canvas));
    StringWriter page = new StringWriter();
    new DefaultMustacheFactory("templates").compile("class.html").execute(page, pageModel(summary));
    out.write("class.html", page.toString());
    out.commit();
  }

  private static Map<String, Object> pageModel(ClassSummary summary) {
    return Map.of(
        "assignment", summary.settings().assignment(),
        "size", summary.students().size(),
        "mean", Grade.plain(summary.meanScore()),
        "most", Grade.plain(summary.settings().maxScore()),
        "seed", summary.settings().seed(),
        "problems", summary.problems(),
        "hasProblems", !summary.problems().isEmpty(),
        "troubles", troubles(summary),
        "exercises", exercises(summary),
        "students", summary.students().stream().map(ClassFiles::studentModel).toList());
  }

  private static List<Map<String, Object>> troubles(ClassSummary summary) {
    return summary.troubles().entrySet().stream()
        .sorted(
            Map.Entry.<ClassSummary.Trouble, Integer>comparingByValue()
                .reversed()
                .thenComparing(entry -> entry.getKey().toString()))
        .limit(TROUBLES_SHOWN)
        .map(
            e ->
                Map.<String, Object>of(
                    "count", e.getValue(), "id", e.getKey().exercise(), "what", e.getKey().what()))
        .toList();
  }

  private static List<Map<String, Object>> exercises(ClassSummary summary) {
    List<Map<String, Object>> rows = new ArrayList<>();
    summary
        .settings()
        .points()
        .forEach(
            (exercise, worth) -> {
              int column = rows.size();
              double mean =
                  summary.students().stream()
                      .mapToDouble(s -> s.points()[column])
                      .average()
                      .orElse(0);
              rows.add(
                  Map.of(
                      "id", exercise.id(),
                      "mean", Grade.plain(mean),
                      "worth", Grade.plain(worth),
                      "solved", summary.solved(exercise),
                      "stuck", summary.begun(exercise) - summary.solved(exercise),
                      "absent", summary.students().size() - summary.begun(exercise)));
            });
    return rows;
  }

  private static Map<String, Object> studentModel(ClassSummary.Student student) {
    return Map.of(
        "name", Text.oneLine(student.name()),
        "folder", student.folder(),
        "score", Grade.plain(student.score()),
        "coverage", student.coverage(),
        "points", points(student).toList());
  }

  private static Stream<String> points(ClassSummary.Student student) {
    return Arrays.stream(student.points()).mapToObj(Grade::plain);
  }

  private static List<String> row(List<String> first, Stream<String> rest) {
    return Stream.concat(first.stream(), rest).toList();
  }

  private static String csv(List<List<String>> rows) {
    CsvWriterSettings settings = new CsvWriterSettings();
    settings.getFormat().setLineSeparator("\n");
    settings.setQuoteEscapingEnabled(true);
    // Where spreadsheets split at semicolons, an unquoted one would start a new cell.
    settings.setQuotationTriggers(';', '\t');
    StringWriter text = new StringWriter();
    new CsvWriter(text, settings)
        .writeStringRowsAndClose(rows.stream().map(row -> row.toArray(String[]::new)).toList());
    return text.toString();
  }
}
