package descent.diagnosis.explanation;

import descent.course.Exercise;
import descent.diagnosis.Finding;
import descent.diagnosis.departure.Survey;
import descent.diagnosis.departure.Witness;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;

/** Narrows the search by what ran in a failing check, where nothing says more. */
final class Whereabouts {

  private Whereabouts() {}

  /** {@code passed} has the verdict's checks, as a survey gives slow code less time. */
  static Optional<Finding> of(Exercise exercise, Survey survey, List<String> passed) {
    return survey.wrong().stream()
        .filter(each -> !passed.contains(each.check()) && !each.seen().linesOfLastCall().isEmpty())
        // A run that was stopped may have been stopped anywhere.
        .min(Comparator.comparing(Survey.Outcome::isEndless))
        .filter(any -> !exercise.isSuite())
        .map(outcome -> describe(outcome, thrownAt(outcome, exercise)));
  }

  private static Optional<Integer> thrownAt(Survey.Outcome outcome, Exercise exercise) {
    return Arrays.stream(outcome.failure().getStackTrace())
        .filter(frame -> !outcome.gaveAResult() && !outcome.isEndless())
        .filter(frame -> exercise.fileName().equals(frame.getFileName()))
        .map(StackTraceElement::getLineNumber)
        .filter(line -> line > 0)
        .findFirst();
  }

  private static Finding describe(Survey.Outcome outcome, Optional<Integer> thrownAt) {
    Witness seen = outcome.seen();
    String method = seen.lastCalled().isEmpty() ? "constructor" : seen.lastCalled();
    IntSummaryStatistics lines = seen.linesOfLastCall().stream().summaryStatistics();
    String span =
        lines.getCount() == 1
            ? "line " + lines.getMin()
            : "lines " + lines.getMin() + " to " + lines.getMax();
    String where = "your " + method + " and runs within " + span;
    String thrown = outcome.failure().getClass().getSimpleName();

    String how =
        outcome.isEndless()
            ? "was stopped after over 30 times the work that it needs. Its last call is to " + where
            : thrownAt.isPresent()
                ? "ends here, with " + thrown + ". Look at this line, and at what it is given"
                : "fails after call " + seen.calls() + " of your code, which is to " + where;
    String words = "The check \"" + outcome.check() + "\" " + how + ".";
    Optional<Integer> allThatRan =
        Optional.of(lines.getMin()).filter(any -> lines.getCount() == 1 && seen.calls() == 1);
    return Finding.of(Finding.Evidence.CHECK, thrownAt.or(() -> allThatRan).orElse(null), words);
  }
}
