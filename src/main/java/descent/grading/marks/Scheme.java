package descent.grading.marks;

import com.google.gson.annotations.SerializedName;
import descent.course.Exercise;
import descent.grading.credit.Credit;
import descent.grading.credit.Deduction;
import descent.grading.credit.SuiteCredit;
import descent.runner.Status;
import descent.worker.Inspection;
import descent.worker.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** How an exercise that does not pass is credited. */
public enum Scheme {
  @SerializedName("parts")
  PARTS(
      "An exercise loses a share of its points for each slip, and for each part that is missing."),
  @SerializedName("checks")
  CHECKS("An exercise earns its points times the share of its checks that pass."),
  @SerializedName("all-or-nothing")
  ALL_OR_NOTHING("An exercise earns its points only if all of its checks pass.");

  private final String explanation;

  Scheme(String explanation) {
    this.explanation = explanation;
  }

  public String explanation() {
    return explanation;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns the points that an answer keeps. */
  double earned(Exercise exercise, Inspection inspection, double worth) {
    // In just this order, so that a term under way rounds to the same cents.
    return this == CHECKS && !exercise.isSuite()
        ? worth * inspection.verdict().passed() / inspection.verdict().total()
        : worth
            * Math.max(
                0, 1 - losses(exercise, inspection).stream().mapToDouble(Deduction::share).sum());
  }

  /** Returns what an answer loses. The shares add up to 1 at most. */
  public List<Deduction> losses(Exercise exercise, Inspection inspection) {
    Verdict verdict = inspection.verdict();
    String failing =
        (verdict.total() - verdict.passed())
            + " of the "
            + verdict.total()
            + " checks do not pass.";
    String reason = verdict.status() == Status.FAILED ? failing : stopped(verdict, failing);
    if (this == PARTS && verdict.suite() != null) {
      return SuiteCredit.byParts(verdict.suite());
    } else if (verdict.solved()) {
      return List.of();
    } else if (this == ALL_OR_NOTHING) {
      return Deduction.everything(reason);
    } else if (exercise.isSuite()) {
      return verdict.suite() == null
          ? Deduction.everything(reason)
          : SuiteCredit.byChecks(verdict.suite());
    } else if (this == CHECKS || inspection.grounds().isEmpty()) {
      return List.of(new Deduction(1 - (double) verdict.passed() / verdict.total(), reason));
    }
    List<Deduction> capped = new ArrayList<>();
    double left = 1;
    for (Deduction deduction :
        new Credit(exercise, verdict, inspection.grounds().get()).deductions()) {
      capped.add(new Deduction(Math.min(left, deduction.share()), deduction.reason()));
      left = Math.max(0, left - deduction.share());
    }
    return capped;
  }

  private static String stopped(Verdict verdict, String failing) {
    return switch (verdict.status()) {
      case TODO -> "It was not begun.";
      case MISSING -> "No file was found for it.";
      case COMPILE_ERROR -> "It does not compile.";
      case FORBIDDEN -> "It uses something forbidden, so it was not run.";
      case TIMEOUT -> "It did not finish, so " + failing;
      default -> "It crashed, so " + failing;
    };
  }
}
