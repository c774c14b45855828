package descent.grading.output;

import descent.grading.marks.Grade;
import descent.io.Columns;
import descent.io.Text;
import descent.rules.Digits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A grade for the terminal. */
public final class GradeTable {
  private GradeTable() {}

  public static String of(Grade grade) {
    Columns marks = new Columns(2);
    rows(grade).forEach(marks::add);
    StringBuilder table = new StringBuilder(marks + "\n");
    table.append(
        "\nScore: %s of %s (seed %s)\n"
            .formatted(
                Digits.toCents(grade.score()), Digits.toCents(grade.maxScore()), grade.seed()));
    table.append(
        "Line coverage: %s\nBranch coverage: %s"
            .formatted(grade.lines().inWords(), grade.branches().inWords()));
    caught(grade).ifPresent(sentence -> table.append('\n').append(sentence));
    if (grade.late()) {
      table.append(
          "\n! It was %s, which costs %s points.%s"
              .formatted(
                  grade.delay().inWords(),
                  Digits.toCents(grade.latePenalty()),
                  grade.delay().times()));
    }
    grade.notices().forEach(notice -> table.append("\n! ").append(Text.oneLine(notice)));
    return table.toString();
  }

  /** Returns the sentence that goes beside the coverage of a student's own tests. */
  static Optional<String> caught(Grade grade) {
    return grade
        .caught()
        .map(
            caught ->
                "That is the coverage of your own tests, which catch %d of %d mistakes."
                    .formatted(caught.covered(), caught.total()));
  }

  /** Returns the headings, and then a row for each exercise. */
  static List<List<String>> rows(Grade grade) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("exercise", "status", "checks", "points", "lines", "branches", "caught"));
    for (Grade.Mark mark : grade.exercises()) {
      if (grade.excuses(mark)) {
        rows.add(List.of(mark.id(), "excused", "", "EX", "", "", ""));
        continue;
      }
      rows.add(
          List.of(
              mark.id(),
              mark.status().label(),
              mark.passed() + "/" + mark.total(),
              Digits.toCents(mark.score()) + "/" + Digits.toCents(mark.maxScore()),
              mark.lines().toString(),
              mark.branches().total() == 0 ? "none" : mark.branches().toString(),
              mark.suite() == null ? "" : mark.suite().caught() + "/" + mark.suite().mistakes()));
    }
    return grade.caught().isPresent()
        ? rows
        : rows.stream().map(row -> row.subList(0, row.size() - 1)).toList();
  }
}
