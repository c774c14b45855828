package descent.grading.marks;

import descent.course.Course;
import descent.diagnosis.Insight;
import descent.grading.intake.Adjustment;
import descent.runner.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What an instructor should look at in a grade, each with what to do about it. */
public final class Attention {
  private Attention() {}

  public static List<String> in(Grade grade) {
    List<String> notes = new ArrayList<>(grade.problems());
    grade.exercises().forEach(mark -> of(mark).ifPresent(notes::add));
    List<String> missing =
        grade.exercises().stream()
            .filter(mark -> mark.status() == Status.MISSING)
            .map(Grade.Mark::id)
            .toList();
    if (!missing.isEmpty() && grade.problems().isEmpty()) {
      notes.add(
          "There is no file for "
              + String.join(", ", missing)
              + ". If it was left out by mistake, add it and grade again.");
    }
    if (!grade.gatesMissed().isEmpty()) {
      notes.add(
          String.join(" ", grade.gatesMissed())
              + " This changes no score: use --adjustments if it should.");
    }
    return notes;
  }

  /** Returns a note for each score that its adjustments take out of its range, as a typo would. */
  static List<String> inAdjustments(Grade grade) {
    List<String> notes = new ArrayList<>();
    for (Grade.Mark mark : grade.exercises()) {
      double earned = mark.maxScore() - mark.lost().stream().mapToDouble(Grade.Loss::points).sum();
      outOfRange(mark.id(), earned, Adjustment.sum(grade.adjustments(), mark.id()), mark.maxScore())
          .ifPresent(notes::add);
    }
    double earned =
        grade.exercises().stream().mapToDouble(Grade.Mark::score).sum() - grade.latePenalty();
    outOfRange("the total", earned, Adjustment.sum(grade.adjustments(), null), grade.maxScore())
        .ifPresent(notes::add);
    return notes;
  }

  private static Optional<String> outOfRange(
      String what, double earned, double added, double most) {
    double sum = earned + added;
    if (added == 0 || (sum > -0.005 && sum < most + 0.005)) {
      return Optional.empty();
    }
    return Optional.of(
        "Adjusting by %s takes %s to %s of %s, which %s. If that is not meant, correct the adjustments and grade again."
            .formatted(
                Grade.plain(added),
                what,
                Grade.plain(sum),
                Grade.plain(most),
                sum < 0 ? "counts as 0" : "is above the maximum"));
  }

  private static Optional<String> of(Grade.Mark mark) {
    String message = mark.failures().isEmpty() ? "" : mark.failures().get(0).message();
    String file = mark.file().replaceAll(".*/", "");
    String first = message.lines().findFirst().orElse("");
    String byHand = " Read it, and use --adjustments if it deserves more.";
    if (message.contains("must have both of these")) {
      return Optional.of(
          "%s lacks its package line or its class. Add `package %s;` at its top, and grade again."
              .formatted(file, Course.find(mark.id()).packageName()));
    }
    if (Insight.CUT_SHORT.equals(mark.observation())) {
      return Optional.of(
          mark.id() + " was too slow to look into, so it is credited by its checks." + byHand);
    }
    return Optional.ofNullable(
        switch (mark.status()) {
          case COMPILE_ERROR ->
              file
                  + " does not compile ("
                  + first
                  + "). Mend it and grade again, or use --adjustments.";
          case TIMEOUT -> mark.id() + " ended in a timeout. " + first + byHand;
          case CRASHED -> mark.id() + " crashed. " + first + byHand;
          case FORBIDDEN -> mark.id() + " has forbidden code, and was not run. " + first + byHand;
          default ->
              first.startsWith("Solve these first")
                  ? mark.id() + " was not run, as its parts do not all pass." + byHand
                  : null;
        });
  }
}
