package descent.grading.credit;

import descent.diagnosis.Cause;
import descent.diagnosis.Grounds;
import descent.diagnosis.departure.Shown;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a wrong answer earns by parts. docs/grading.md gives the rules.
 *
 * @param deductions they add up to 1 at most
 * @param causes what is wrong, each under the words that the student is told
 * @param doubt why a person should look at the answer, or null
 */
public record Credit(List<Deduction> deductions, List<Cause> causes, String doubt) {
  private static final double SLIP = 0.25;
  private static final double FOR_MOST_OPERATIONS = 0.5;

  /** Filler can stumble on less. */
  private static final double LEAST_SHARE = 0.25;

  /** Takes losses of any size, and keeps what fits. */
  public Credit {
    List<Deduction> capped = new ArrayList<>();
    double left = 1;
    for (Deduction deduction : deductions) {
      capped.add(new Deduction(Math.min(left, deduction.share()), deduction.reason()));
      left = Math.max(0, left - deduction.share());
    }
    deductions = List.copyOf(capped);
  }

  public static Credit of(Grounds grounds) {
    List<Cause> causes = grounds.causes();
    if (grounds.lacks()) {
      String reason = "It lacks what this exercise teaches. " + told(causes);
      return new Credit(Deduction.everything(reason), causes, null);
    }
    Credit byParts = byParts(grounds);
    Credit bySlips = new Credit(slips(causes), causes, null);
    return grounds.accounted() && bySlips.earned() >= byParts.earned() ? bySlips : byParts;
  }

  /** Returns the credit of a file that earns this once these slips are put right. */
  public Credit after(List<Cause> slips) {
    return new Credit(
        Stream.concat(slips(slips).stream(), deductions.stream()).toList(),
        Stream.concat(slips.stream(), causes.stream()).toList(),
        doubt);
  }

  public Credit orBetter(Credit other) {
    return other.earned() > earned() + 1e-9 ? other : this;
  }

  public double earned() {
    return Math.max(0, 1 - deductions.stream().mapToDouble(Deduction::share).sum());
  }

  private static List<Deduction> slips(List<Cause> causes) {
    return causes.stream()
        .map(cause -> new Deduction(SLIP, "A slip costs " + percent(SLIP) + ". " + told(cause)))
        .toList();
  }

  private static Credit byParts(Grounds grounds) {
    Shown shown = grounds.shown();
    double checks = (double) shown.checks() / Math.max(1, shown.ofChecks());
    double both =
        shown.ofOperations() == 0
            ? checks
            : Math.min(checks, (double) shown.operations() / shown.ofOperations());
    boolean most =
        grounds.substantial()
            && (3 * shown.operations() >= 2 * Math.max(1, shown.ofOperations())
                || 3 * shown.checks() >= 2 * Math.max(3, shown.ofChecks()));
    double earned = 0;
    String why = "One check, or less than a quarter of either, earns nothing.";
    if (!shown.borneOut()) {
      why = "That earns nothing, as the lesson is not seen on any generated input.";
    } else if (most && both < FOR_MOST_OPERATIONS) {
      earned = FOR_MOST_OPERATIONS;
      why = "Two thirds of either earn " + percent(earned) + ".";
    } else if (both >= LEAST_SHARE && shown.checks() > 1) {
      earned = Math.min(both, 1 - SLIP);
      why =
          "It earns the smaller share, up to %s: %s.".formatted(percent(1 - SLIP), percent(earned));
    }
    boolean unwritten = grounds.causes().get(0).equals(Cause.UNWRITTEN);
    boolean anything = earned > 0 || grounds.substantial();
    String doubt =
        anything && !unwritten
            ? "No small change was found that mends it, so it earns only for what is seen to work."
            : null;
    return new Credit(
        List.of(new Deduction(1 - earned, told(grounds.causes()) + " " + seen(shown, why))),
        grounds.causes(),
        grounds.doubt() == null ? doubt : grounds.doubt());
  }

  private static String seen(Shown shown, String conclusion) {
    if (shown.operations() + shown.checks() == 0) {
      return "No part of the lesson is seen to work.";
    }
    String operations =
        "%d of the lesson's %d operations, and "
            .formatted(shown.operations(), shown.ofOperations());
    return "Seen to work: %s%d of the %d checks that filler fails. %s"
        .formatted(
            shown.ofOperations() == 0 ? "" : operations,
            shown.checks(),
            shown.ofChecks(),
            conclusion);
  }

  private static String told(List<Cause> causes) {
    return String.join(" ", causes.stream().map(Credit::told).toList());
  }

  private static String told(Cause cause) {
    return (cause.line() == null ? "" : "Line " + cause.line() + ": ") + cause.words();
  }

  private static String percent(double share) {
    return Math.round(100 * share) + "%";
  }
}
