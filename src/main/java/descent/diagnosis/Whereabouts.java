package descent.diagnosis;

import descent.course.Exercise;
import descent.diagnosis.departure.Survey;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;

/** Narrows the search by what ran in a failing check, where nothing says more. */
final class Whereabouts {

  private Whereabouts() {}

  /** {@code passed} has the verdict's checks, as a survey gives slow code less time. */
  static Optional<Finding> of(Exercise exercise, Survey survey, List<String> passed) {
    return survey.wrong().stream()
        .filter(outcome -> !exercise.isSuite())
        .filter(
            outcome ->
                !passed.contains(outcome.check()) && !outcome.seen().linesOfLastCall().isEmpty())
        .findFirst()
        .map(
            outcome -> {
              Optional<Integer> thrownAt = thrownAt(outcome, exercise);
              return Finding.of(
                  Finding.Evidence.CHECK,
                  thrownAt.orElse(null),
                  describe(outcome, thrownAt.isPresent()));
            });
  }

  private static Optional<Integer> thrownAt(Survey.Outcome outcome, Exercise exercise) {
    return Arrays.stream(outcome.failure().getStackTrace())
        .filter(frame -> !outcome.gaveAResult() && !outcome.isEndless())
        .filter(frame -> exercise.fileName().equals(frame.getFileName()))
        .map(StackTraceElement::getLineNumber)
        .filter(line -> line > 0)
        .findFirst();
  }

  private static String describe(Survey.Outcome outcome, boolean threw) {
    String lead = "The check \"" + outcome.check() + "\" ";
    String method =
        outcome.seen().lastCalled().isEmpty() ? "constructor" : outcome.seen().lastCalled();
    if (outcome.isEndless()) {
      return lead
          + "was stopped in your "
          + method
          + ", after over 30 times the work that it needs.";
    } else if (threw) {
      return lead
          + "ends here, with "
          + outcome.failure().getClass().getSimpleName()
          + ". The cause is on this line, or in what it is given.";
    }
    IntSummaryStatistics lines = outcome.seen().linesOfLastCall().stream().summaryStatistics();
    int calls = outcome.seen().callsOf(method);
    return "%sfails after %s of your %s, which works within lines %d to %d."
        .formatted(
            lead,
            calls > 1 ? calls + " calls" : "one call",
            method,
            lines.getMin(),
            lines.getMax());
  }
}
