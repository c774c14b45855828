package descent.grading.output;

import descent.grading.marks.Grade;
import descent.grading.marks.Scheme;
import descent.io.Text;
import descent.runner.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A grade for its student, in Markdown. */
final class Feedback {
  private Feedback() {}

  static String of(Grade grade) {
    StringBuilder page = new StringBuilder();
    page.append(
        "# %s: %s\n\n".formatted(Text.isolated(Text.inMarkdown(grade.student())), grade.outcome()));
    page.append(summary(grade)).append("\n\n");
    page.append(sum(Arithmetic.of(grade)));
    grade
        .notices()
        .forEach(notice -> page.append("> ").append(Text.inMarkdown(notice)).append("\n\n"));
    List<List<String>> rows = new ArrayList<>(GradeTable.rows(grade));
    rows.add(
        1, IntStream.range(0, rows.get(0).size()).mapToObj(k -> k < 2 ? "---" : "--:").toList());
    rows.forEach(row -> page.append("| ").append(String.join(" | ", row)).append(" |\n"));
    grade.exercises().forEach(mark -> page.append(section(mark, grade)));
    return page.toString();
  }

  static String summary(Grade grade) {
    if (grade.excused()) {
      return "You are excused from this assignment, so it has no score.";
    }
    return (grade.lines().total() == 0
            ? ""
            : "Line coverage %s, branch coverage %s. "
                .formatted(grade.lines().inWords(), grade.branches().inWords()))
        + GradeTable.caught(grade).map(sentence -> sentence + " ").orElse("")
        + grade.credit().explanation()
        + (grade.caught().isPresent() && grade.credit() != Scheme.ALL_OR_NOTHING
            ? " A suite earns by the mistakes that it catches."
            : "")
        + (grade.late() ? " This was handed in " + grade.delay().inWords() + "." : "");
  }

  static String repeat(Grade.Mark mark, Grade grade) {
    return "./kata check " + mark.id() + " --seed " + grade.seed();
  }

  private static String section(Grade.Mark mark, Grade grade) {
    boolean adjusted = grade.adjustments().stream().anyMatch(a -> mark.id().equals(a.exercise()));
    // The table says enough of an exercise that was not begun.
    String text = mark.status() == Status.TODO && !adjusted ? "" : sum(Arithmetic.of(mark, grade));
    if (mark.remark() != null) {
      text += Text.inMarkdown(mark.remark()) + (mark.status() == Status.PASSED ? "\n" : "\n\n");
    }
    boolean notOwed = grade.excuses(mark) && mark.status() == Status.MISSING;
    if (mark.status() != Status.PASSED && mark.status() != Status.TODO && !notOwed) {
      text +=
          Text.markdownBlock(mark.explanation()) + "\nTo repeat: `" + repeat(mark, grade) + "`\n";
    }
    return text.isEmpty() ? "" : "\n## " + mark.id() + "\n\n" + text;
  }

  private static String sum(List<Arithmetic.Row> rows) {
    return rows.isEmpty()
        ? ""
        : rows.stream()
            .map(row -> "| " + row.points() + " | " + Text.inMarkdown(row.reason()) + " |\n")
            .collect(Collectors.joining("", "| points | for |\n|--:|---|\n", "\n"));
  }
}
