package descent.grading.credit;

import descent.judging.RecountText;
import descent.judging.SuiteScore;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Works out what a suite of tests loses. docs/testing.md gives the rules. */
public final class SuiteCredit {
  /** A test that only asks for a finite number can catch one version, and run every line. */
  private static final int FEWEST_CATCHES = 2;

  private static final double MOST_WITHOUT_A_PROPERTY = 0.5;

  private final SuiteScore suite;
  private final int shares;
  private final List<Deduction> lost = new ArrayList<>();
  private int left;

  private SuiteCredit(SuiteScore suite) {
    this.suite = suite;
    shares = suite.mistakes() + 1;
    left = shares;
  }

  /** Full coverage counts like one more mistake caught, but never on its own. */
  public static List<Deduction> byChecks(SuiteScore suite) {
    if (suite.caught() == 0) {
      return Deduction.everything(
          suite.valid()
              ? "The tests catch none of the wrong versions."
              : "The suite is not valid.");
    }
    double each = 1.0 / (suite.mistakes() + 1);
    int escaped = suite.mistakes() - suite.caught();
    return Stream.of(
            new Deduction(
                escaped * each,
                "The tests miss " + escaped + " of the " + suite.mistakes() + " wrong versions."),
            new Deduction(
                suite.covers() ? 0 : each, "The tests leave a line or a branch uncovered."))
        .filter(deduction -> deduction.share() > 0)
        .toList();
  }

  /** The shares add up to 1 at most. Even a suite that passes its checks may lose some. */
  public static List<Deduction> byParts(SuiteScore suite) {
    SuiteScore.Counted counted = suite.counted();
    if (counted.caught() >= FEWEST_CATCHES) {
      return new SuiteCredit(suite).deductions(counted);
    } else if (counted.caught() > 0) {
      return Deduction.everything("The valid tests catch only one wrong version, as filler can.");
    }
    return counted.invalidTests().isEmpty()
        ? byChecks(suite.asCounted())
        : Deduction.everything(
            "Not valid: "
                + RecountText.names(counted.invalidTests())
                + ". No valid test catches a wrong version.");
  }

  private List<Deduction> deductions(SuiteScore.Counted counted) {
    String tests = counted.setAside().isEmpty() ? "The tests" : "The valid tests";
    int missed = suite.mistakes() - counted.caught();
    lose(missed, "%s miss %d of the %d wrong versions".formatted(tests, missed, suite.mistakes()));
    if (!counted.covers()) {
      lose(1, tests + " leave a line or a branch uncovered");
    }
    for (SuiteScore.InvalidTest test : counted.invalidTests()) {
      String fault = test.setAside() ? "is not valid, and is set aside" : "fails on some seeds";
      lose(1, "The test " + test.name() + " " + fault);
    }
    double over = (double) left / shares - MOST_WITHOUT_A_PROPERTY;
    if (counted.ignoresInputs() && over > 0) {
      lost.add(
          new Deduction(
              over,
              "The lesson is a property, but the catches come from fixed inputs: %d of %d shares are cut to half of the points."
                  .formatted(left, shares)));
    }
    return lost;
  }

  private void lose(int wanted, String reason) {
    int taken = Math.min(wanted, left);
    left -= taken;
    if (taken > 0) {
      lost.add(
          new Deduction(
              (double) taken / shares, "%s: %d of %d shares.".formatted(reason, taken, shares)));
    }
  }
}
