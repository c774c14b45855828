package descent.grading.marks;

import descent.course.Course;
import descent.grading.intake.Adjustment;
import descent.rules.Digits;
import descent.runner.Failure;
import descent.runner.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What an instructor should look at in a grade, each with what to do about it. */
public final class Attention {
  private static final int MOST_NAMED = 5;

  private Attention() {}

  public static List<String> in(Grade grade) {
    List<String> notes = new ArrayList<>(grade.problems());
    if (grade.absent()) {
      String advice =
          grade.score() == 0
              ? " The score is 0. If the work came in another way, add it to the download."
              : " The score of " + Digits.toCents(grade.score()) + " comes from adjustments alone.";
      return notes.stream().map(note -> note + advice).toList();
    }
    grade.counted().forEach(mark -> of(mark).ifPresent(notes::add));
    ofStubs(grade).ifPresent(notes::add);
    List<String> missing = with(Status.MISSING, grade);
    if (!missing.isEmpty()) {
      boolean many = missing.size() == grade.exercises().size() && missing.size() > MOST_NAMED;
      notes.add(
          "There is no file for "
              + (many ? "any exercise" : String.join(", ", missing))
              + (grade.problems().isEmpty() ? "" : " that could be graded")
              + ". If it was left out by mistake, add it and grade again.");
    }
    if (!grade.gatesMissed().isEmpty()) {
      notes.add(
          String.join(" ", grade.gatesMissed())
              + " This changes no score: use --adjustments if it should.");
    }
    return notes;
  }

  /** Gives the cause of a hand-in in which nothing is begun. */
  static Optional<String> ofStubs(Grade grade) {
    int stubs = with(Status.TODO, grade).size();
    return stubs > 0 && stubs + with(Status.MISSING, grade).size() == grade.counted().size()
        ? Optional.of(
            "No exercise is begun: each file is still the stub that was handed out. If there is work, it is in another copy.")
        : Optional.empty();
  }

  private static List<String> with(Status status, Grade grade) {
    return grade.counted().stream()
        .filter(mark -> mark.status() == status)
        .map(Grade.Mark::id)
        .toList();
  }

  /** Says what lateness costs, and what is in doubt, unless the instructor has settled that. */
  static List<String> inTiming(Grade grade, Timing timing, LatePolicy policy) {
    boolean settled =
        Adjustment.to(grade.adjustments(), null).stream()
            .anyMatch(adjustment -> adjustment.kind() != Adjustment.Kind.ADD);
    if (settled || grade.absent() || grade.excused()) {
      return List.of();
    }
    String doubt = timing.doubt().map(text -> " " + text).orElse("");
    Delay delay = grade.delay();
    if (delay == null) {
      return timing.doubt().stream()
          .map(text -> text + " To take points off, use --adjustments.")
          .toList();
    } else if (grade.latePenalty() > 0) {
      return List.of(
          "It was %s, which costs %s points.%s%s To waive that, give --adjustments a row with waive."
              .formatted(
                  delay.inWords(), Digits.toCents(grade.latePenalty()), delay.times(), doubt));
    } else if (delay.percent() > 0) {
      return List.of();
    }
    return List.of(
        "It was "
            + delay.inWords()
            + (policy.perDay() == 0
                ? ". No late_penalty is set, so that costs nothing."
                : ", but by how many days is not known, and no late_penalty is set, so that costs nothing. Set one, or give \"due\" and the roster's submitted column.")
            + doubt);
  }

  /** Returns a note for each score that its adjustments take out of its range, as a typo would. */
  static List<String> inAdjustments(Grade grade) {
    List<String> notes = new ArrayList<>();
    for (Grade.Mark mark : grade.counted()) {
      outOfRange(grade, mark.id(), grade.earned(mark), mark.maxScore()).ifPresent(notes::add);
    }
    double earned =
        grade.exercises().stream().mapToDouble(Grade.Mark::score).sum() - grade.latePenalty();
    outOfRange(grade, null, earned, grade.maxScore()).ifPresent(notes::add);
    return notes;
  }

  private static Optional<String> outOfRange(
      Grade grade, String exercise, double earned, double most) {
    double sum = Adjustment.applied(grade.adjustments(), exercise, earned);
    if (grade.excused() || sum == earned || (sum > -0.005 && sum < most + 0.005)) {
      return Optional.empty();
    }
    boolean set = Adjustment.find(grade.adjustments(), exercise, Adjustment.Kind.SET).isPresent();
    String added = Digits.toCents(sum - earned);
    boolean mayBeSet = !set && sum > earned && sum - earned <= most;
    return Optional.of(
        "%s takes %s to %s of %s, which %s. If that is not meant, correct the adjustments and grade again.%s"
            .formatted(
                set ? "Setting the score" : "Adjusting by " + added,
                exercise == null ? "the total" : exercise,
                Digits.toCents(sum),
                Digits.toCents(most),
                sum < 0 ? "counts as 0" : "is above the maximum",
                mayBeSet
                    ? " A spreadsheet saves =%s as %1$s: to set a score there, type set %1$s."
                        .formatted(added)
                    : ""));
  }

  private static Optional<String> of(Grade.Mark mark) {
    Failure failure = mark.failures().isEmpty() ? new Failure("", "") : mark.failures().get(0);
    String file = mark.file().replaceAll(".*/", "");
    String first = failure.message().lines().findFirst().orElse("");
    String byHand = " Read it, and use --adjustments if it deserves more.";
    if (failure.kind() == Failure.Kind.PARTS_UNSOLVED) {
      return Optional.of(mark.id() + " was not run, as its parts do not all pass." + byHand);
    }
    String earns =
        " It earns %s of %s."
            .formatted(Digits.toCents(mark.score()), Digits.toCents(mark.maxScore()));
    return Optional.ofNullable(
        switch (mark.status()) {
          case COMPILE_ERROR ->
              failure.kind() == Failure.Kind.CLASS_MISSING
                  ? "%s lacks its package line or its class.%s Add `package %s;` at its top, and grade again."
                      .formatted(file, earns, Course.find(mark.id()).packageName())
                  : "%s does not compile (%s).%s Mend it and grade again, or use --adjustments."
                      .formatted(file, first, earns);
          case TIMEOUT -> mark.id() + " ended in a timeout. " + first + earns + byHand;
          case CRASHED -> mark.id() + " crashed. " + first + earns + byHand;
          case FORBIDDEN -> mark.id() + " has forbidden code, and was not run. " + first + byHand;
          default -> mark.doubt() == null ? null : mark.id() + ": " + mark.doubt() + earns + byHand;
        });
  }
}
