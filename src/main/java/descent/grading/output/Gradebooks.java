package descent.grading.output;

import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import descent.grading.intake.Enrolment;
import descent.grading.intake.Origin;
import descent.grading.intake.Roster;
import descent.grading.marks.ClassSummary;
import descent.grading.marks.Grade;
import descent.grading.marks.Settings;
import descent.io.Text;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** The tables of a class's scores: our own, and those that Canvas and Moodle import. */
final class Gradebooks {
  private Gradebooks() {}

  static String plain(ClassSummary summary) {
    Settings settings = summary.settings();
    String most = Grade.plain(settings.maxScore());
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
                  Grade.plain(student.score()),
                  most,
                  student.coverage()));
      Arrays.stream(student.points()).mapToObj(Grade::plain).forEach(row::add);
      if (settings.hasSuites()) {
        // A spreadsheet would take 6/12 for a date.
        row.addAll(List.of(student.caught().split("/")));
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

  /** One who is ungraded gets no row, as an empty cell would clear a grade that is there. */
  static String canvas(ClassSummary summary) {
    boolean exported = summary.roster().kind() == Origin.Kind.CANVAS;
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "Student",
            "ID",
            "Section",
            Text.inCell(exported ? canvasColumn(summary) : summary.settings().assignment())));
    if (exported) {
      rows.add(List.of("Points Possible", "", "", Grade.plain(summary.settings().maxScore())));
    }
    for (ClassSummary.Student student : summary.students()) {
      Enrolment who = student.enrolment();
      Origin origin = who.upload().origin();
      if (origin.kind() != Origin.Kind.ANONYMOUS
          && (who.entry() != null || summary.roster().entries().isEmpty())) {
        String id = exported ? who.id() : origin.kind() == Origin.Kind.CANVAS ? origin.id() : "";
        String name = who.entry() == null ? student.name() : who.entry().name();
        rows.add(List.of(Text.inCell(name), id, "", Grade.plain(student.score())));
      }
    }
    return csv(rows);
  }

  /** Canvas knows an assignment by the number in its heading. */
  private static String canvasColumn(ClassSummary summary) {
    String assignment = summary.settings().assignment();
    List<String> header = summary.roster().header();
    List<String> columns =
        header.stream()
            .filter(
                cell ->
                    cell.matches("(?iu)" + Pattern.quote(assignment.strip()) + " \\(\\d+\\)")
                        || cell.equals(assignment))
            .toList();
    if (columns.size() != 1) {
      summary.addNote(
          "The roster has %s assignment called '%s', so Canvas will ask what that column is. Set \"assignment\" in grading.json to its heading in the roster."
              .formatted(columns.isEmpty() ? "no" : "more than one", assignment));
      return assignment;
    }
    double theirs = summary.roster().maximum(header.indexOf(columns.get(0)));
    if (Math.abs(theirs - summary.settings().maxScore()) > 0.005) {
      summary.addNote(
          "Canvas has %s out of %s, and the import will make that %s. To keep it, change the points in grading.json."
              .formatted(
                  assignment, Grade.plain(theirs), Grade.plain(summary.settings().maxScore())));
    }
    return columns.get(0);
  }

  /** Returns the worksheet with its grades filled in. Moodle passes over one above the maximum. */
  static String moodle(ClassSummary summary) {
    Roster roster = summary.roster();
    int column = roster.moodleMaximum();
    double most = roster.maximum(column);
    double ours = summary.settings().maxScore();
    if (Math.abs(most - ours) > 0.005) {
      summary.addNote(
          "Moodle grades this out of %s, so moodle.csv has the scores out of %s scaled to that."
              .formatted(Grade.plain(most), Grade.plain(ours)));
    }
    List<List<String>> rows =
        new ArrayList<>(List.of(roster.header().stream().map(Text::asCell).toList()));
    for (ClassSummary.Student student : summary.students()) {
      if (student.enrolment().entry() != null) {
        List<String> row = new ArrayList<>(student.enrolment().entry().row());
        // To Moodle's parser, a backslash before a quote hides the end of the cell.
        row.replaceAll(cell -> Text.asCell(cell).replaceAll("\\\\(?=\"|$)", "$0 "));
        row.set(column - 1, Grade.plain(Math.min(most, student.score() * most / ours)));
        rows.add(row);
        if (student.score() > ours) {
          summary.addNote(
              student.name()
                  + " has more than the maximum, which Moodle refuses, so moodle.csv gives them the maximum.");
        }
      }
    }
    return csv(rows);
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
