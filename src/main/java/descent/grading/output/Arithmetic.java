package descent.grading.output;

import descent.grading.intake.Adjustment;
import descent.grading.marks.Grade;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** How a score came about, as rows of points and reasons that add up to it. */
final class Arithmetic {
  record Row(String points, String reason) {}

  private Arithmetic() {}

  static List<Row> of(Grade grade) {
    List<Row> rows = new ArrayList<>();
    double earned = grade.exercises().stream().mapToDouble(Grade.Mark::score).sum();
    rows.add(new Row(Grade.plain(earned), "The exercises, added up."));
    if (grade.latePenalty() > 0) {
      rows.add(
          change(
              -grade.latePenalty(),
              "Late penalty: " + Math.round(100 * grade.latePenalty() / earned) + "% of that."));
    }
    return closed(rows, grade, null, earned - grade.latePenalty(), grade.score());
  }

  static List<Row> of(Grade.Mark mark, Grade grade) {
    List<Row> rows = new ArrayList<>(List.of(new Row(Grade.plain(mark.maxScore()), "Full marks.")));
    mark.lost().forEach(loss -> rows.add(change(-loss.points(), loss.reason())));
    double left = mark.maxScore() - mark.lost().stream().mapToDouble(Grade.Loss::points).sum();
    return closed(rows, grade, mark.id(), left, mark.score());
  }

  /** Adds the adjustments, and the result. A score that nothing has changed needs no rows. */
  private static List<Row> closed(
      List<Row> rows, Grade grade, String exercise, double before, double score) {
    double sum = before;
    for (Adjustment adjustment : grade.adjustments()) {
      if (Objects.equals(adjustment.exercise(), exercise)) {
        rows.add(
            change(adjustment.points(), "Adjusted by your instructor: " + adjustment.reason()));
        sum += adjustment.points();
      }
    }
    rows.add(new Row("= " + Grade.plain(score), sum < -0.005 ? "No score goes below 0." : ""));
    return rows.size() > 2 ? rows : List.of();
  }

  private static Row change(double points, String reason) {
    return new Row((points > 0 ? "+" : "−") + Grade.plain(Math.abs(points)), reason);
  }
}
