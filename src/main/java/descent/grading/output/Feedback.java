package descent.grading.output;

import descent.grading.marks.Grade;
import descent.io.Text;
import descent.runner.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A grade for its student, in Markdown. */
final class Feedback {
  private Feedback() {}

  static String of(Grade grade) {
    StringBuilder page = new StringBuilder();
    page.append(
        "# %s: %s of %s\n\n"
            .formatted(
                Text.inMarkdown(grade.student()),
                Grade.plain(grade.score()),
                Grade.plain(grade.maxScore())));
    page.append(
        "Line coverage %s, branch coverage %s. "
            .formatted(grade.lines().inWords(), grade.branches().inWords()));
    GradeTable.caught(grade).ifPresent(sentence -> page.append(sentence).append(' '));
    page.append("Each exercise earns its points times the share of its checks that pass.\n\n");
    Stream.concat(grade.gatesMissed().stream(), grade.problems().stream())
        .forEach(notice -> page.append("> ").append(Text.inMarkdown(notice)).append("\n\n"));
    List<List<String>> rows = new ArrayList<>(GradeTable.rows(grade));
    rows.add(
        1, IntStream.range(0, rows.get(0).size()).mapToObj(k -> k < 2 ? "---" : "--:").toList());
    rows.forEach(row -> page.append("| ").append(String.join(" | ", row)).append(" |\n"));
    for (Grade.Mark mark : grade.exercises()) {
      if (mark.remark() != null) {
        page.append("\n## ")
            .append(mark.id())
            .append("\n\n")
            .append(Text.inMarkdown(mark.remark()))
            .append('\n');
      }
      if (mark.status() != Status.PASSED && mark.status() != Status.TODO) {
        page.append("\n## ")
            .append(mark.id())
            .append("\n\n")
            .append(Text.markdownBlock(mark.explanation()));
        page.append(
            "\nTo repeat: `./kata check %s --seed %s`\n".formatted(mark.id(), grade.seed()));
      }
    }
    return page.toString();
  }
}
