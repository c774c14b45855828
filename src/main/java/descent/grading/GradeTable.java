package descent.grading;

import java.util.List;
import java.util.stream.Stream;

/** A grade for the terminal. */
public final class GradeTable {
  private static final String ROW = "%-19s %-13s %7s %13s %7s %9s\n";

  private GradeTable() {}

  public static String of(Grade grade) {
    StringBuilder table =
        new StringBuilder(
            ROW.formatted("exercise", "status", "checks", "points", "lines", "branches"));
    grade.exercises().forEach(mark -> table.append(ROW.formatted(cells(mark).toArray())));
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
