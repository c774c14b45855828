package descent.grading.output;

import descent.grading.intake.Enrolment;
import descent.grading.intake.Origin;
import descent.grading.intake.Roster;
import descent.grading.marks.ClassSummary;
import descent.grading.marks.Settings;
import descent.io.Rows;
import descent.io.Text;
import descent.rules.Digits;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The tables of a class's scores: our own, and those that Canvas and Moodle import. */
final class Gradebooks {
  static final String EXCUSED = "EX";

  private Gradebooks() {}

  /** Writes one of a student's {@code points}. */
  static String cell(double points) {
    return Double.isNaN(points) ? EXCUSED : Digits.toCents(points);
  }

  static String plain(ClassSummary summary) {
    Settings settings = summary.settings();
    String most = Digits.toCents(settings.maxScore());
    List<String> header = new ArrayList<>(List.of("student", "score", "max_score", "coverage"));
    settings.points().keySet().forEach(exercise -> header.add(exercise.id()));
    if (settings.hasSuites()) {
      header.addAll(List.of("mistakes_caught", "mistakes"));
    }
    List<List<String>> rows = new ArrayList<>(List.of(header));
    for (ClassSummary.Student student : summary.students()) {
      List<String> row =
          new ArrayList<>(
              List.of(
                  Text.inCell(student.name()),
                  student.excused() ? EXCUSED : Digits.toCents(student.score()),
                  Digits.toCents(student.most()),
                  student.coverage()));
      Arrays.stream(student.points()).mapToObj(Gradebooks::cell).forEach(row::add);
      if (settings.hasSuites()) {
        // A spreadsheet would take 6/12 for a date.
        row.addAll(
            student.caught().isEmpty() ? List.of("", "") : List.of(student.caught().split("/")));
      }
      rows.add(row);
    }
    for (ClassSummary.Ungraded student : summary.ungraded()) {
      List<String> row = new ArrayList<>(List.of(Text.inCell(student.name()), "", most));
      row.addAll(Collections.nCopies(header.size() - row.size(), ""));
      rows.add(row);
    }
    return csv(rows);
  }

  /** A student whose grade is to stay gets no row, as an empty cell would clear it. */
  static String canvas(ClassSummary summary, SentGrades sent, boolean overwrite) {
    Roster roster = summary.roster();
    String assignment = summary.settings().assignment();
    List<Integer> columns =
        roster.kind() == Origin.Kind.CANVAS ? columnsOf(assignment, roster) : List.of();
    if (columns.size() == 1) {
      int column = columns.get(0);
      GradeColumn grades = new GradeColumn(summary, column, sent, overwrite);
      return canvas(summary, roster.header().get(column), roster.maximum(column), grades::gradeFor);
    } else if (columns.size() > 1) {
      summary.addNote(
          "The roster has more than one assignment called '%s', so canvas.csv has no scores. Set \"assignment\" in grading.json to a whole heading, such as '%s'."
              .formatted(assignment, roster.header().get(columns.get(0))));
      return canvas(summary, assignment, Double.NaN, student -> Optional.empty());
    }
    noteThatNothingWasCompared(summary);
    return canvas(
        summary,
        assignment,
        roster.kind() == Origin.Kind.CANVAS ? summary.settings().maxScore() : Double.NaN,
        student ->
            Optional.of(
                student.excused()
                    ? EXCUSED
                    : Digits.toCents(student.outOf(summary.settings().maxScore()))));
  }

  private static String canvas(
      ClassSummary summary,
      String heading,
      double maximum,
      Function<ClassSummary.Student, Optional<String>> grades) {
    boolean exported = summary.roster().kind() == Origin.Kind.CANVAS;
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Student", "ID", "Section", Text.inCell(heading)));
    if (!Double.isNaN(maximum)) {
      rows.add(List.of("Points Possible", "", "", Digits.toCents(maximum)));
    }
    for (ClassSummary.Student student : summary.students()) {
      Enrolment who = student.enrolment();
      Origin origin = who.upload().origin();
      if (origin.kind() != Origin.Kind.ANONYMOUS
          && (who.entry() != null || summary.roster().entries().isEmpty())) {
        String id = exported ? who.id() : origin.kind() == Origin.Kind.CANVAS ? origin.id() : "";
        String name = who.entry() == null ? student.name() : who.entry().name();
        grades
            .apply(student)
            .ifPresent(grade -> rows.add(List.of(Text.inCell(name), id, "", grade)));
      }
    }
    return csv(rows);
  }

  /** Canvas knows an assignment by the number in its heading. */
  private static List<Integer> columnsOf(String assignment, Roster roster) {
    String heading = "(?iu)" + Pattern.quote(assignment.strip()) + "( \\(\\d+\\))?";
    return IntStream.range(0, roster.header().size())
        .filter(k -> roster.header().get(k).matches(heading))
        .boxed()
        .toList();
  }

  private static void noteThatNothingWasCompared(ClassSummary summary) {
    String risk =
        "the scores go in out of %s, unscaled, and replace any grade or excusal there."
            .formatted(Digits.toCents(summary.settings().maxScore()));
    if (summary.roster().kind() == Origin.Kind.CANVAS) {
      summary.addNote(
          "The roster has no assignment called '%s', so Canvas will ask what that column is. If you choose one that exists, %s To have them checked, set \"assignment\" in grading.json to its heading in the roster."
              .formatted(summary.settings().assignment(), risk));
    } else if (summary.hasWorkFrom(Origin.Kind.CANVAS)) {
      summary.addNote(
          "If you import canvas.csv into an assignment that exists, "
              + risk
              + " To have them checked, give Canvas's export as --roster.");
    }
  }

  /**
   * Returns the worksheet with its grades filled in, less the rows that are to stay as they are.
   */
  static String moodle(ClassSummary summary, SentGrades sent, boolean overwrite) {
    Roster roster = summary.roster();
    int column = roster.moodleMaximum() - 1;
    GradeColumn grades = new GradeColumn(summary, column, sent, overwrite);
    List<List<String>> rows =
        new ArrayList<>(List.of(roster.header().stream().map(Text::asCell).toList()));
    for (ClassSummary.Student student : summary.students()) {
      Roster.Entry entry = student.enrolment().entry();
      Optional<String> grade = entry == null ? Optional.empty() : grades.gradeFor(student);
      if (grade.isPresent()) {
        List<String> row = new ArrayList<>(entry.row());
        // To Moodle's parser, a backslash before a quote hides the end of the cell.
        row.replaceAll(cell -> Text.asCell(cell).replaceAll("\\\\(?=\"|$)", "$0 "));
        row.set(column, grade.get());
        rows.add(row);
      }
    }
    return csv(rows);
  }

  static String csv(List<List<String>> rows) {
    StringWriter text = new StringWriter();
    Rows.writer(text)
        .writeStringRowsAndClose(rows.stream().map(row -> row.toArray(String[]::new)).toList());
    return text.toString();
  }
}
