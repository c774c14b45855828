package descent.grading.output;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.grading.intake.Enrolment;
import descent.grading.intake.Submission;
import descent.grading.intake.Upload;
import descent.grading.marks.Grade;
import descent.grading.marks.Settings;
import descent.grading.similarity.Likeness;
import descent.grading.similarity.LikenessFinder;
import descent.grading.similarity.Marked;
import descent.io.Output;
import descent.io.Pages;
import descent.io.Storage;
import descent.io.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Writes what a class's files have in common, for the instructor alone. */
public final class SimilarFiles {
  static final String LIST = "similar.csv";
  static final String PAGES = "similar";

  /** A pair, as the class's page lists it. {@code page} is a path within the results. */
  public record Row(String student, String other, String exercises, String evidence, String page) {}

  private final Output out;
  private final Settings settings;
  private final SourceTree solutions;
  private final LikenessFinder comparison;
  private final JplagFolder jplag;
  private final Map<String, Upload> uploads = new ConcurrentHashMap<>();

  public SimilarFiles(Output out, Settings settings, SourceTree solutions) {
    this.out = out;
    this.settings = settings;
    this.solutions = solutions;
    this.comparison = new LikenessFinder(settings.points().keySet(), solutions);
    this.jplag = new JplagFolder(out, settings.points().keySet());
  }

  public void add(Enrolment student, String folder, Submission submission, Grade grade) {
    uploads.put(student.student(), student.upload());
    comparison.add(
        student.student(),
        submission.tree(),
        grade.exercises().stream().collect(Collectors.toMap(Grade.Mark::id, Grade.Mark::causes)));
    jplag.add(folder, submission.tree());
  }

  /** Writes the list, a page for each pair, and the rest of JPlag's folder. */
  public List<Row> write() throws IOException {
    jplag.finish();
    out.clear(PAGES + "/");
    List<Row> rows = new ArrayList<>();
    List<List<String>> cells = new ArrayList<>();
    cells.add(List.of("student", "other", "exercises", "evidence"));
    for (Likeness likeness : comparison.likenesses()) {
      Row row = row(likeness);
      rows.add(row);
      cells.add(
          List.of(
              Text.inCell(row.student()),
              Text.inCell(row.other()),
              row.exercises(),
              row.evidence()));
      out.write(row.page(), page(likeness, row));
    }
    out.write(LIST, Gradebooks.csv(cells));
    return rows;
  }

  /** A pair's page keeps its name from one run to the next. */
  private static Row row(Likeness likeness) {
    String digest = Storage.digest(likeness.student() + "\n" + likeness.other().orElse(""));
    return new Row(
        Text.oneLine(likeness.student()),
        Text.oneLine(LikenessText.other(likeness)),
        LikenessText.exercises(likeness),
        LikenessText.of(likeness),
        PAGES + "/" + digest.substring(0, 12) + ".html");
  }

  private String page(Likeness likeness, Row row) {
    SourceTree left = filesOf(likeness.student());
    SourceTree right = likeness.other().map(this::filesOf).orElse(solutions);
    List<Map<String, Object>> files = new ArrayList<>();
    for (Likeness.Match match : likeness.matches()) {
      Exercise exercise = Course.find(match.exercise());
      String first = left.read(exercise).orElse("");
      String second = right.read(exercise).orElse("");
      files.add(
          Map.of(
              "id", exercise.id(),
              "seen", LikenessText.of(match),
              "sides",
                  List.of(
                      Map.of("name", row.student(), "file", Marked.of(exercise, first, second)),
                      Map.of("name", row.other(), "file", Marked.of(exercise, second, first)))));
    }
    return Pages.fill(
        "similar.html", Map.of("assignment", settings.assignment(), "pair", row, "files", files));
  }

  /** They are read again, so that memory does not hold the whole class's. */
  private SourceTree filesOf(String student) {
    return Submission.open(uploads.get(student), settings.points().keySet()).tree();
  }
}
