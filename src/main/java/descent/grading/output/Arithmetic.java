package descent.grading.output;

import descent.grading.intake.Adjustment;
import descent.grading.intake.Adjustment.Kind;
import descent.grading.marks.Delay;
import descent.grading.marks.Grade;
import descent.rules.Digits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How a score came about, as rows of points and reasons that add up to it. */
final class Arithmetic {
  record Row(String points, String reason) {}

  private Arithmetic() {}

  static List<Row> of(Grade grade) {
    if (grade.excused()) {
      return excused(grade, null);
    }
    List<Row> rows = new ArrayList<>();
    double earned = grade.exercises().stream().mapToDouble(Grade.Mark::score).sum();
    List<String> excused =
        grade.exercises().stream().filter(grade::excuses).map(Grade.Mark::id).toList();
    String without =
        excused.isEmpty()
            ? ""
            : " With %s excused, the maximum is %s."
                .formatted(String.join(", ", excused), Digits.toCents(grade.maxScore()));
    rows.add(new Row(Digits.toCents(earned), "The exercises, added up." + without));
    if (grade.late()) {
      rows.addAll(lateness(grade));
    }
    return closed(
        rows, grade, null, earned - grade.latePenalty(), grade.score(), !excused.isEmpty());
  }

  private static List<Row> lateness(Grade grade) {
    Optional<Adjustment> waiver = Adjustment.find(grade.adjustments(), null, Kind.WAIVE);
    if (waiver.isPresent()) {
      return List.of(
          new Row("0", "Late penalty waived by your instructor: " + waiver.get().reason()));
    }
    List<Row> rows = new ArrayList<>();
    double liable = 0;
    for (Grade.Mark mark : grade.counted()) {
      waiver = Adjustment.find(grade.adjustments(), mark.id(), Kind.WAIVE);
      liable += waiver.isPresent() ? 0 : mark.score();
      waiver.ifPresent(
          own ->
              rows.add(
                  new Row(
                      "0",
                      "Late penalty on %s waived by your instructor: %s"
                          .formatted(mark.id(), own.reason()))));
    }
    if (grade.latePenalty() > 0) {
      String base = rows.isEmpty() ? "that" : "the other " + Digits.toCents(liable);
      rows.add(change(-grade.latePenalty(), penalty(grade.delay(), base)));
    }
    return rows;
  }

  private static String penalty(Delay delay, String base) {
    String daily =
        delay.perDay() == 0
            ? ""
            : ", for %s at %s%% a day%s"
                .formatted(
                    delay.inWords(),
                    Digits.toCents(delay.perDay()),
                    delay.days() * delay.perDay() > 100 ? ", which stops at 100%" : "");
    return "Late penalty: %s%% of %s%s.%s"
        .formatted(Digits.toCents(delay.percent()), base, daily, delay.times());
  }

  static List<Row> of(Grade.Mark mark, Grade grade) {
    if (grade.excuses(mark)) {
      return grade.excused() ? List.of() : excused(grade, mark.id());
    }
    List<Row> rows =
        new ArrayList<>(List.of(new Row(Digits.toCents(mark.maxScore()), "Full marks.")));
    mark.lost().forEach(loss -> rows.add(change(-loss.points(), loss.reason())));
    return closed(rows, grade, mark.id(), grade.earned(mark), mark.score(), false);
  }

  /** An assignment is also excused if each of its exercises is. */
  private static List<Row> excused(Grade grade, String exercise) {
    return grade.adjustments().stream()
        .filter(adjustment -> adjustment.kind() == Kind.EXCUSE)
        .filter(adjustment -> exercise == null || exercise.equals(adjustment.exercise()))
        .map(adjustment -> new Row("EX", "Excused by your instructor: " + adjustment.reason()))
        .distinct()
        .toList();
  }

  /** Adds the adjustments, and the result. A score that nothing has changed needs no rows. */
  private static List<Row> closed(
      List<Row> rows, Grade grade, String exercise, double before, double score, boolean always) {
    Adjustment.find(grade.adjustments(), exercise, Kind.SET)
        .ifPresent(
            set ->
                rows.add(
                    change(
                        set.points() - before,
                        "Set to %s by your instructor: %s"
                            .formatted(Digits.toCents(set.points()), set.reason()))));
    for (Adjustment adjustment : Adjustment.to(grade.adjustments(), exercise)) {
      if (adjustment.kind() == Kind.ADD) {
        rows.add(
            change(adjustment.points(), "Adjusted by your instructor: " + adjustment.reason()));
      }
    }
    double sum = Adjustment.applied(grade.adjustments(), exercise, before);
    rows.add(new Row("= " + Digits.toCents(score), sum < -0.005 ? "No score goes below 0." : ""));
    return always || rows.size() > 2 ? rows : List.of();
  }

  private static Row change(double points, String reason) {
    String size = Digits.toCents(Math.abs(points));
    return new Row((size.equals("0") ? "" : points > 0 ? "+" : "−") + size, reason);
  }
}
