package descent.grading.output;

import descent.grading.marks.Change;
import descent.grading.marks.ClassSummary;
import descent.io.Phrases;
import descent.io.Text;
import descent.rules.Digits;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The scores that regrades have changed in a class, newest first. */
public final class ChangeList {
  static final String FILE = "changes.csv";
  private static final int MOST_LINES = 20;
  private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss");

  private record Row(long time, ClassSummary.Student student, Change change) {
    String when() {
      return CLOCK.format(Instant.ofEpochMilli(time).atZone(ZoneId.systemDefault()));
    }
  }

  private final List<Row> rows = new ArrayList<>();

  public ChangeList(ClassSummary summary) {
    for (ClassSummary.Student student : summary.students()) {
      student
          .history()
          .regrades()
          .forEach(
              entry ->
                  entry
                      .changes()
                      .forEach(change -> rows.add(new Row(entry.time(), student, change))));
    }
    rows.sort(
        Comparator.comparing((Row row) -> -row.time())
            .thenComparing(row -> row.student().name(), ClassSummary.BY_NAME));
  }

  /** Returns the time of the newest change, or 0. */
  public long latest() {
    return rows.isEmpty() ? 0 : rows.get(0).time();
  }

  boolean isEmpty() {
    return rows.isEmpty();
  }

  /** Returns lines for the terminal, on what has changed after this time. */
  public List<String> since(long reported) {
    List<Row> fresh = rows.stream().filter(row -> row.time() > reported).toList();
    if (fresh.isEmpty()) {
      return rows.isEmpty()
          ? List.of()
          : List.of(
              "No score has changed in this run. " + FILE + " lists what earlier ones changed.");
    }
    List<String> lines = new ArrayList<>();
    fresh.stream()
        .limit(MOST_LINES)
        .forEach(
            row ->
                lines.add(
                    Text.oneLine("~ " + row.student().name() + ": " + row.change().inWords())));
    long students = fresh.stream().map(row -> row.student().name()).distinct().count();
    lines.add(
        "Scores changed for %s.%s %s and class.html list every change."
            .formatted(
                Phrases.counted(students, "student"),
                fresh.size() > MOST_LINES
                    ? " These are the first %d of %d.".formatted(MOST_LINES, fresh.size())
                    : "",
                FILE));
    return lines;
  }

  String csv() {
    List<List<String>> table = new ArrayList<>();
    table.add(List.of("student", "exercise", "from", "to", "why", "from_max", "to_max", "when"));
    for (Row row : rows) {
      Change change = row.change();
      table.add(
          List.of(
              Text.inCell(row.student().name()),
              change.what(),
              cell(change.from()),
              cell(change.to()),
              Text.inCell(change.why()),
              Digits.toCents(change.from().most()),
              Digits.toCents(change.to().most()),
              row.when()));
    }
    return Gradebooks.csv(table);
  }

  private static String cell(Change.Score score) {
    if (score.points() == null) {
      return score.excused() ? Gradebooks.EXCUSED : "";
    }
    return Digits.toCents(score.points());
  }

  List<Map<String, Object>> forPage() {
    return rows.stream()
        .map(
            row ->
                Map.<String, Object>of(
                    "name", Text.oneLine(row.student().name()),
                    "folder", row.student().folder(),
                    "what", row.change().what(),
                    "from", row.change().from().toString(),
                    "to", row.change().to().toString(),
                    "why", row.change().why(),
                    "when", row.when()))
        .toList();
  }
}
