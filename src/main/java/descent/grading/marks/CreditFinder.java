package descent.grading.marks;

import descent.course.Exercise;
import descent.course.SourceTree;
import descent.diagnosis.grounds.Cause;
import descent.diagnosis.grounds.Grounds;
import descent.grading.credit.Credit;
import descent.grading.credit.Deduction;
import descent.grading.credit.SuiteCauses;
import descent.grading.credit.SuiteCredit;
import descent.judging.SuiteScore;
import descent.runner.Status;
import descent.worker.CheckedAnswer;
import descent.worker.Checker;
import descent.worker.Verdict;
import java.util.List;
import java.util.Optional;

/** Works out credit by parts for the files of one tree, and follows their edits through. */
public record CreditFinder(Checker checker, SourceTree tree, long seed) {
  private static final String CUT_SHORT =
      "The search for a mend ran out of time, so there may be more to credit.";

  private static final String ALL_ASIDE =
      "Without the tests that are not valid it earns nothing, and no small change was found that mends them.";

  /** Takes an answer that has had its search. */
  public Credit credit(Exercise exercise, CheckedAnswer checked) {
    Credit own = alone(checked);
    Optional<Grounds.Sequel> sequel = checked.grounds().map(Grounds::sequel);
    if (sequel.isEmpty()) {
      return own;
    }
    CheckedAnswer next =
        checker.checkAnswer(
            exercise, tree.with(exercise, sequel.get().source()), seed, true, any -> true);
    // Only a file that did not compile has yet to be searched in full.
    return checked.verdict().status() == Status.COMPILE_ERROR
        ? credit(exercise, checker.explainUnlessSettled(next)).after(sequel.get().slips())
        : own.orBetter(alone(next).after(sequel.get().slips()));
  }

  private static Credit alone(CheckedAnswer checked) {
    Verdict verdict = checked.verdict();
    SuiteScore suite = verdict.suite();
    if (suite != null) {
      boolean allAside = suite.counted().caught() <= 1 && !suite.counted().setAside().isEmpty();
      return new Credit(
          SuiteCredit.byParts(suite), SuiteCauses.of(suite), allAside ? ALL_ASIDE : null);
    } else if (verdict.solved()) {
      return new Credit(List.of(), List.of(), null);
    }
    Credit credit = checked.grounds().map(Credit::of).orElseGet(() -> nothing(verdict));
    return checked.wasCutShort() && credit.doubt() != null
        ? new Credit(credit.deductions(), credit.causes(), CUT_SHORT)
        : credit;
  }

  private static Credit nothing(Verdict verdict) {
    String reason = Scheme.shortfall(verdict);
    Cause cause = new Cause(verdict.status().label(), Cause.Kind.UNEXPLAINED, null, reason);
    boolean begun = verdict.status() != Status.TODO && verdict.status() != Status.MISSING;
    return new Credit(
        Deduction.everything(reason),
        begun ? List.of(cause) : List.of(),
        begun ? "It could not be looked into, so no part of it is seen to work." : null);
  }
}
