package descent.grading.output;

import descent.grading.intake.Adjustment;
import descent.grading.intake.Roster;
import descent.grading.intake.Sheet;
import descent.grading.marks.ClassSummary;
import descent.rules.Digits;
import java.util.List;
import java.util.Optional;

/**
 * An assignment's column in Canvas or Moodle, as the roster shows it. Each score is held against
 * what is there, and each conflict is added to the summary.
 */
final class GradeColumn {
  private static final String TICK =
      "tick \"Allow updating records that have been modified more recently in Moodle than in the spreadsheet\"";

  private final ClassSummary summary;
  private final Roster roster;
  private final int column;
  private final String heading;
  private final double maximum;
  private final SentGrades sent;
  private final boolean overwrite;
  private final String system;
  private final String file;

  /** With {@code overwrite}, scores replace the grades that a person entered. */
  GradeColumn(ClassSummary summary, int column, SentGrades sent, boolean overwrite) {
    this.summary = summary;
    this.roster = summary.roster();
    this.column = column;
    this.heading = roster.header().get(column);
    this.maximum = roster.maximum(roster.isWorksheet() ? column + 1 : column);
    this.sent = sent;
    this.overwrite = overwrite;
    this.system = roster.isWorksheet() ? "Moodle" : "Canvas";
    this.file = ClassFiles.toImport(roster);
    noteTheScale();
    if (roster.entries().stream().anyMatch(this::lacksTheLastSent)) {
      summary.addNote(
          "The roster does not have the grades that the last run wrote. If you have imported those, it is out of date. "
              + ifOutOfDate(roster));
    }
  }

  /** Says what an import does to grades that are newer than the roster, and what to do. */
  static String ifOutOfDate(Roster roster) {
    return roster.isWorksheet()
        ? "Moodle skips a row that was graded after the worksheet was downloaded. Download it again and give it as --roster, or "
            + TICK
            + " when you upload, which replaces those grades unseen."
        : "The import replaces a grade or an excusal that was entered in Canvas after the export. If there may be one, export again and give that as --roster.";
  }

  private void noteTheScale() {
    String ours = Digits.toCents(summary.settings().maxScore());
    if (!(maximum > 0)) {
      summary.addNote(
          "The roster gives %s no Points Possible above 0, so %s has the scores out of %s, unscaled. The import does not change its points. Set them in Canvas, and export again."
              .formatted(heading, file, ours));
    } else if (!Digits.toCents(maximum).equals(ours)) {
      summary.addNote(
          "%s grades this out of %s, so %s has the scores out of %s scaled to that."
              .formatted(system, Digits.toCents(maximum), file, ours));
    }
    roster.entries().stream()
        .map(this::entered)
        .filter(cell -> !cell.isEmpty() && !isExemption(cell) && Double.isNaN(Sheet.number(cell)))
        .findFirst()
        .ifPresent(
            cell ->
                summary.addNote(
                    "%s has grades such as '%s' here, but %s has points. Check what they become in the import's preview."
                        .formatted(system, cell, file)));
  }

  private String entered(Roster.Entry entry) {
    return entry.row().get(column).replaceFirst("^-$", "");
  }

  /** Canvas writes N/A where the assignment is not a student's, or its names are still hidden. */
  private static boolean isExemption(String cell) {
    return cell.matches("(?i)ex|excused|n/a");
  }

  private boolean lacksTheLastSent(Roster.Entry entry) {
    List<Double> ours = sent.to(heading, entry.id());
    int place = ours.indexOf(Sheet.number(entered(entry)));
    return (entered(entry).isEmpty() || place >= 0) && place < ours.size() - 1;
  }

  /** Returns the grade to import, or nothing if what the gradebook has is to stay. */
  Optional<String> gradeFor(ClassSummary.Student student) {
    Roster.Entry entry = student.enrolment().entry();
    if (student.excused()) {
      return excusalFor(student);
    }
    String grade = Digits.toCents(scaled(student));
    Optional<String> conflict = conflict(student, grade);
    if (conflict.isPresent()) {
      student.problems().add(conflict.get());
      return Optional.empty();
    }
    double there = Sheet.number(entered(entry));
    boolean ours = sent.to(heading, entry.id()).contains(there);
    if (ours) {
      sent.forgetBefore(heading, entry.id(), there);
    }
    if (differs(entry, grade)) {
      student
          .problems()
          .add(
              "%s has %s%s, and %s replaces it with %s."
                  .formatted(
                      system, entered(entry), ours ? " from an earlier run" : "", file, grade));
    }
    // A person's grade stays theirs, even if the score happens to equal it.
    if (ours || there != Double.parseDouble(grade)) {
      sent.add(heading, entry.id(), Double.parseDouble(grade));
    }
    if (roster.isWorksheet() && student.score() > student.most() + 0.005) {
      student
          .problems()
          .add("Moodle refuses more than its maximum, so " + file + " gives them " + grade + ".");
    }
    return Optional.of(grade);
  }

  /** Moodle's worksheet has no way to excuse, and skips a row whose grade is blank. */
  private Optional<String> excusalFor(ClassSummary.Student student) {
    Roster.Entry entry = student.enrolment().entry();
    String there = entered(entry);
    if (roster.isWorksheet()) {
      student
          .problems()
          .add(
              "They are excused, which a worksheet cannot say, so %s leaves their grade blank.%s Mark it as excluded in Moodle's gradebook."
                  .formatted(
                      file, there.isEmpty() ? "" : " Moodle keeps the " + there + " that it has."));
      return Optional.of("");
    } else if (there.equalsIgnoreCase("n/a")) {
      return Optional.empty();
    } else if (there.isEmpty() || isExemption(there)) {
      return Optional.of(Gradebooks.EXCUSED);
    }
    boolean replaces = overwrite || sent.to(heading, entry.id()).contains(Sheet.number(there));
    student
        .problems()
        .add(
            replaces
                ? "Canvas has %s, and %s replaces it with EX.".formatted(there, file)
                : "They are excused, but Canvas already has %s for them, so %s leaves them out. Enter EX in Canvas, or pass --overwrite."
                    .formatted(there, file));
    return replaces ? Optional.of(Gradebooks.EXCUSED) : Optional.empty();
  }

  private double scaled(ClassSummary.Student student) {
    double scaled = student.outOf(maximum > 0 ? maximum : summary.settings().maxScore());
    return roster.isWorksheet() ? Math.min(maximum, scaled) : scaled;
  }

  private boolean differs(Roster.Entry entry, String grade) {
    return !entered(entry).isEmpty() && Sheet.number(entered(entry)) != Double.parseDouble(grade);
  }

  /** Returns why this grade may not be sent. */
  private Optional<String> conflict(ClassSummary.Student student, String grade) {
    Roster.Entry entry = student.enrolment().entry();
    String there = entered(entry);
    String leftOut = ", so %s leaves them out. Their score would be %s. ".formatted(file, grade);
    String ask = "To send it, enter it in " + system + ", or pass --overwrite.";
    if (isExemption(there)) {
      return Optional.of(
          "%s has %s for them%sIf it should count, enter it in %1$s."
              .formatted(system, there, leftOut));
    } else if (roster.isLocked(entry)) {
      return Optional.of(
          "Moodle says that their grade cannot be changed"
              + leftOut
              + "Unlock it in Moodle's gradebook, and download the worksheet again.");
    } else if (overwrite) {
      return Optional.empty();
    }
    List<Double> ours = sent.to(heading, entry.id());
    if (differs(entry, grade) && !ours.contains(Sheet.number(there))) {
      return Optional.of(system + " already has " + there + " for them" + leftOut + ask);
    }
    // A download of only some students' work must not undo the others' grades.
    double last = ours.isEmpty() ? 0 : ours.get(ours.size() - 1);
    boolean decided =
        student.score() > 0
            && !student.enrolment().adjustments().stream().allMatch(Adjustment::everyone);
    return student.absent() && !decided && last > Double.parseDouble(grade)
        ? Optional.of(
            "An earlier run gave them "
                + Digits.toCents(last)
                + ", but this download has no work of theirs"
                + leftOut
                + ask)
        : Optional.empty();
  }
}
