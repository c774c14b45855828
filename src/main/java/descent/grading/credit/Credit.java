package descent.grading.credit;

import descent.diagnosis.departure.Shown;
import descent.diagnosis.grounds.Cause;
import descent.diagnosis.grounds.Grounds;
import java.util.ArrayList;
import java.util.Comparator;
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
  private static final double HALF = 0.5;
  private static final String UNMENDED =
      "No small change was found that mends it, so it earns only for what is seen to work.";

  /** Filler can stumble on less. */
  private static final double LEAST_SHARE = 0.25;

  private record Earned(double share, String why) {}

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
    Earned earned = earnedBy(grounds.shown(), grounds.substantial());
    boolean unwritten = grounds.causes().get(0).equals(Cause.UNWRITTEN);
    boolean doubtful = !unwritten && (earned.share() > 0 || grounds.substantial());
    String reason = told(grounds.causes()) + " " + seen(grounds.shown(), earned.why());
    return new Credit(
        List.of(new Deduction(1 - earned.share(), reason)),
        grounds.causes(),
        grounds.doubt() == null && doubtful ? UNMENDED : grounds.doubt());
  }

  /** Returns the best of the ways to earn. */
  private static Earned earnedBy(Shown shown, boolean substantial) {
    if (!shown.borneOut()) {
      return new Earned(0, "That earns nothing, as the lesson is not seen on any generated input.");
    }
    double checks = shown.checks() > 1 ? (double) shown.checks() / shown.ofChecks() : 0;
    double operations = (double) shown.operations() / Math.max(1, shown.ofOperations());
    double smaller = shown.ofOperations() == 0 ? checks : Math.min(checks, operations);
    boolean most = substantial && Math.max(operations, checks) >= 2.0 / 3;
    return Stream.of(
            upTo(1 - SLIP, smaller, "It earns the smaller share"),
            upTo(HALF, shown.traced() ? operations : 0, "Its right lines earn their share"),
            new Earned(most ? HALF : 0, "Two thirds of either earn " + percent(HALF) + "."))
        .filter(way -> way.share() >= LEAST_SHARE)
        .max(Comparator.comparing(Earned::share))
        .orElse(new Earned(0, tooLittle(shown, checks) + " earns nothing."));
  }

  private static String tooLittle(Shown shown, double checks) {
    if (shown.checks() == 1) {
      return "A single check";
    }
    return "Less than a quarter of the " + (checks < LEAST_SHARE ? "checks" : "operations");
  }

  private static Earned upTo(double most, double share, String way) {
    double kept = Math.min(most, share);
    return new Earned(kept, "%s, up to %s: %s.".formatted(way, percent(most), percent(kept)));
  }

  private static String seen(Shown shown, String conclusion) {
    String special =
        shown.special() == 0
            ? ""
            : "Examples that pass by a branch that no generated input takes are left out: %d. "
                .formatted(shown.special());
    if (shown.operations() + shown.checks() == 0) {
      return special + "No part of the lesson is seen to work.";
    }
    String operations =
        "%d of the lesson's %d operations, and "
            .formatted(shown.operations(), shown.ofOperations());
    return "%sSeen to work: %s%d of the %d checks that filler fails. %s"
        .formatted(
            special,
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
