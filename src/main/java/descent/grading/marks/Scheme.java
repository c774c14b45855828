package descent.grading.marks;

import com.google.gson.annotations.SerializedName;
import descent.course.Exercise;
import descent.grading.credit.Credit;
import descent.grading.credit.Deduction;
import descent.grading.credit.SuiteCredit;
import descent.worker.Verdict;
import java.util.List;
import java.util.Locale;

/** How an exercise that does not pass is credited. */
public enum Scheme {
  @SerializedName("parts")
  PARTS(
      "An exercise with slips loses a quarter of its points for each. Any other earns for what is seen to work."),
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
  double earned(Exercise exercise, Verdict verdict, Credit byParts, double worth) {
    // In just this order, so that a term under way rounds to the same cents.
    return this == CHECKS && !exercise.isSuite()
        ? worth * verdict.passed() / verdict.total()
        : worth
            * Math.max(
                0,
                1
                    - losses(exercise, verdict, byParts).stream()
                        .mapToDouble(Deduction::share)
                        .sum());
  }

  /** Returns what an answer loses. The shares add up to 1 at most. */
  public List<Deduction> losses(Exercise exercise, Verdict verdict, Credit byParts) {
    if (this == PARTS) {
      return byParts.deductions();
    } else if (verdict.solved()) {
      return List.of();
    } else if (this == CHECKS && verdict.suite() != null) {
      return SuiteCredit.byChecks(verdict.suite());
    }
    double kept = this == CHECKS && !exercise.isSuite() ? verdict.passed() : 0;
    return List.of(new Deduction(1 - kept / verdict.total(), shortfall(verdict)));
  }

  /** Says how far an answer that does not pass gets. */
  static String shortfall(Verdict verdict) {
    String failing =
        "%d of the %d checks do not pass."
            .formatted(verdict.total() - verdict.passed(), verdict.total());
    return switch (verdict.status()) {
      case FAILED -> failing;
      case TODO -> "It was not begun.";
      case MISSING -> "No file was found for it.";
      case COMPILE_ERROR -> "It does not compile.";
      case FORBIDDEN -> "It uses something forbidden, so it was not run.";
      case TIMEOUT -> "It did not finish, so " + failing;
      default -> "It crashed, so " + failing;
    };
  }
}
