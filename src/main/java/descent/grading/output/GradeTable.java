package descent.grading.output;

import descent.grading.marks.Grade;
import descent.io.Columns;
import descent.io.Text;
import java.util.List;
import java.util.stream.Stream;

/** A grade for the terminal. */
public final class GradeTable {
  private GradeTable() {}

  public static String of(Grade grade) {
    Columns marks =
        new Columns(2).add("exercise", "status", "checks", "points", "lines", "branches");
    grade.exercises().forEach(mark -> marks.add(cells(mark)));
    StringBuilder table = new StringBuilder(marks + "\n");
    table.append(
        "\nScore: %s of %s (seed %s)\n"
            .formatted(Grade.plain(grade.score()), Grade.plain(grade.maxScore()), grade.seed()));
    table.append(
        "Line coverage: %s%%\nBranch coverage: %s%%"
            .formatted(grade.lines().rounded(), grade.branches().rounded()));
    Stream.concat(grade.gatesMissed().stream(), grade.problems().stream())
        .forEach(notice -> table.append("\n! ").append(Text.oneLine(notice)));
    return table.toString();
  }

  static List<String> cells(Grade.Mark mark) {
    return List.of(
        mark.id(),
        mark.status().label(),
        mark.passed() + "/" + mark.total(),
        Grade.plain(mark.score()) + "/" + Grade.plain(mark.maxScore()),
        mark.lines().covered() + "/" + mark.lines().total(),
        mark.branches().covered() + "/" + mark.branches().total());
  }
}
