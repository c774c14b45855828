package descent.grading.marks;

import descent.course.Course;
import descent.course.Exercise;
import descent.grading.intake.Adjustment;
import descent.grading.intake.Adjustment.Kind;
import descent.grading.marks.Change.Score;
import descent.rules.Digits;
import descent.runner.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares two grades of one student, and finds why each score differs. */
public final class Regrade {
  private static final String NO_RECORD = " (the earlier release kept no record of the file).";

  private final Grade before;
  private final Grade now;

  public Regrade(Grade before, Grade now) {
    this.before = before;
    this.now = now;
  }

  /** Grades with no exercise in common are of two assignments. */
  public boolean isOfOneAssignment() {
    return now.exercises().stream().anyMatch(mark -> markIn(before, mark.id()).isPresent());
  }

  /** Returns the exercises that changed, and then the total if it did. */
  public List<Change> changes() {
    if (!isOfOneAssignment()) {
      return List.of();
    }
    List<Change> changes = new ArrayList<>();
    // What excuses the assignment, or ends that, is said once.
    if (before.excused() == now.excused()) {
      Stream.concat(now.exercises().stream(), before.exercises().stream())
          .map(Grade.Mark::id)
          .distinct()
          .filter(id -> !score(before, id).equals(score(now, id)))
          .map(id -> new Change(now.student(), id, score(before, id), score(now, id), why(id)))
          .forEach(changes::add);
    }
    if (!total(before).equals(total(now))) {
      changes.add(new Change(now.student(), null, total(before), total(now), whyTotal(changes)));
    }
    return changes;
  }

  private static Optional<Grade.Mark> markIn(Grade grade, String id) {
    return grade.exercises().stream().filter(mark -> mark.id().equals(id)).findFirst();
  }

  private static Score score(Grade grade, String id) {
    return markIn(grade, id)
        .map(mark -> grade.excuses(mark) ? Score.EXCUSED : Score.of(mark.score(), mark.maxScore()))
        .orElse(Score.UNASSIGNED);
  }

  private static Score total(Grade grade) {
    return grade.excused() ? Score.EXCUSED : Score.of(grade.score(), grade.maxScore());
  }

  private String why(String id) {
    if (markIn(before, id).isEmpty() || markIn(now, id).isEmpty()) {
      return "The settings changed: it is "
          + (markIn(now, id).isEmpty() ? "no longer" : "now")
          + " assigned.";
    }
    Grade.Mark old = markIn(before, id).get();
    Grade.Mark mark = markIn(now, id).get();
    List<String> causes = new ArrayList<>(adjustments(id, kind -> kind != Kind.WAIVE));
    if (!before.excuses(old) && !now.excuses(mark)) {
      if (old.maxScore() != mark.maxScore()) {
        causes.add("The settings changed its points.");
      }
      // Both were rounded to the cent.
      double gap = before.earned(old) * mark.maxScore() - now.earned(mark) * old.maxScore();
      if (causes.isEmpty() || Math.abs(gap) > 0.005 * (old.maxScore() + mark.maxScore())) {
        causes.add(whyEarned(old, mark));
        mark.lost().forEach(loss -> causes.add(loss.inWords()));
        if (mark.status() == Status.PASSED) {
          causes.add("It now passes.");
        }
      }
    }
    return String.join(" ", causes);
  }

  private String whyEarned(Grade.Mark old, Grade.Mark mark) {
    List<String> causes = new ArrayList<>();
    fileChange(old, mark).ifPresent(causes::add);
    if (before.credit() != now.credit()) {
      causes.add(
          "The settings changed the credit from %s to %s."
              .formatted(before.credit().label(), now.credit().label()));
    }
    if (before.seed() != now.seed()) {
      causes.add(
          "The settings changed the seed from %d to %d.".formatted(before.seed(), now.seed()));
    }
    if (!causes.isEmpty()) {
      return String.join(" ", causes);
    } else if (before.basis() == null) {
      return old.status() == mark.status() && old.passed() == mark.passed()
          ? "Descent now judges it differently, unless the file changed" + NO_RECORD
          : "The file changed, or else Descent now checks it differently" + NO_RECORD;
    }
    return before.basis().tool().equals(now.basis().tool())
        ? "The file, the settings and Descent are the same, so a time limit or the code's own randomness decided."
        : "The file is the same, but Descent now judges it differently.";
  }

  private Optional<String> fileChange(Grade.Mark old, Grade.Mark mark) {
    if ((old.status() == Status.MISSING) != (mark.status() == Status.MISSING)) {
      return Optional.of(
          old.status() == Status.MISSING
              ? "The file changed: there was none before."
              : "The file changed: there is none now.");
    } else if (before.basis() == null) {
      return Optional.empty();
    } else if (differs(mark.id())) {
      return Optional.of("The file changed.");
    }
    return Course.withParts(Course.find(mark.id())).stream()
        .map(Exercise::id)
        .filter(this::differs)
        .findFirst()
        .map(part -> "The file of " + part + ", which it needs, changed.");
  }

  private boolean differs(String id) {
    return !Objects.equals(before.basis().files().get(id), now.basis().files().get(id));
  }

  private String whyTotal(List<Change> exercises) {
    List<String> causes = new ArrayList<>();
    if (!exercises.isEmpty()) {
      causes.add(
          exercises.stream()
              .map(Change::exercise)
              .collect(Collectors.joining(", ", "It follows from ", ".")));
    }
    causes.addAll(adjustments(null, kind -> true));
    // These have no row of their exercise's to stand in.
    Predicate<Kind> unlisted =
        before.excused() == now.excused() ? Kind.WAIVE::equals : Kind.EXCUSE::equals;
    now.exercises().forEach(mark -> causes.addAll(adjustments(mark.id(), unlisted)));
    if (!before.excused() && !now.excused() && (causes.isEmpty() || latenessDiffers())) {
      causes.add(lateness());
    }
    return String.join(" ", causes);
  }

  private boolean latenessDiffers() {
    if (before.latePenalty() == now.latePenalty()) {
      return false;
    } else if (before.late() != now.late()) {
      return true;
    } else if (before.delay() != null) {
      return before.delay().percent() != now.delay().percent();
    }
    // An earlier release kept only the points.
    double sum = before.exercises().stream().mapToDouble(Grade.Mark::score).sum();
    return Math.abs(sum * now.delay().percent() / 100 - before.latePenalty()) > 0.01;
  }

  private String lateness() {
    boolean settings =
        before.basis() != null && !before.basis().latePolicy().equals(now.basis().latePolicy());
    return "%s: it now counts as %s, and the late penalty went from %s to %s points."
        .formatted(
            settings ? "The settings for lateness changed" : "Its lateness changed",
            now.late() ? now.delay().inWords() : "on time",
            Digits.toCents(before.latePenalty()),
            Digits.toCents(now.latePenalty()));
  }

  private List<String> adjustments(String id, Predicate<Kind> wanted) {
    return Stream.concat(
            onlyIn(now, before, id, wanted).map(text -> "A new adjustment: " + text),
            onlyIn(before, now, id, wanted).map(text -> "An adjustment is gone: " + text))
        .toList();
  }

  /** One whose reason alone was reworded is the same one. */
  private static Stream<String> onlyIn(Grade one, Grade other, String id, Predicate<Kind> wanted) {
    List<Adjustment> left = new ArrayList<>(Adjustment.to(one.adjustments(), id));
    List<Adjustment> unmatched = new ArrayList<>();
    for (Adjustment each : Adjustment.to(other.adjustments(), id)) {
      if (!left.remove(each)) {
        unmatched.add(each);
      }
    }
    for (Adjustment each : unmatched) {
      left.stream()
          .filter(own -> effect(own).equals(effect(each)))
          .findFirst()
          .ifPresent(left::remove);
    }
    return left.stream()
        .filter(each -> wanted.test(each.kind()))
        .map(each -> effect(each) + " (" + each.reason() + ").");
  }

  private static String effect(Adjustment adjustment) {
    String points = Digits.toCents(Math.abs(adjustment.points()));
    return switch (adjustment.kind()) {
      case ADD -> (adjustment.points() < 0 ? "−" : "+") + points;
      case SET -> "set to " + points;
      case EXCUSE -> "excused";
      case WAIVE -> "late penalty waived";
    };
  }
}
