package descent.diagnosis;

import descent.course.Exercise;
import descent.diagnosis.departure.Survey;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Narrows the search by what ran in a failing check, where nothing says more. */
final class Whereabouts {
  /** Lines this close together are given as one stretch. */
  private static final int GAP = 3;

  private Whereabouts() {}

  /** {@code passed} has the verdict's checks, as a survey gives slow code less time. */
  static Optional<Finding> of(Exercise exercise, Survey survey, List<String> passed) {
    return survey.wrong().stream()
        .filter(outcome -> !exercise.isSuite())
        .filter(outcome -> !passed.contains(outcome.check()) && !outcome.seen().lines().isEmpty())
        .findFirst()
        .map(
            outcome -> {
              Optional<Integer> thrownAt = thrownAt(outcome, exercise);
              return Finding.of(
                  Finding.Evidence.CHECK,
                  thrownAt.orElse(null),
                  describe(outcome, thrownAt.isPresent(), survey));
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

  private static String describe(Survey.Outcome outcome, boolean threw, Survey survey) {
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
    BitSet suspect = (BitSet) outcome.seen().lines().clone();
    for (Survey.Outcome other : survey.outcomes()) {
      if (other.isWrong()) {
        suspect.and(other.seen().lines());
      } else if (other.failure() == null) {
        suspect.andNot(other.seen().lines());
      }
    }
    BitSet last = outcome.seen().linesOfLastCall();
    int calls = outcome.seen().callsOf(method);
    return lead
        + (calls > 1 ? "fails after " + calls + " calls" : "fails after one call")
        + " of your "
        + method
        + (last.isEmpty() ? "." : ", which runs code within " + stretches(last) + ".")
        + (suspect.isEmpty()
                || survey.passed().isEmpty()
                || suspect.cardinality() >= last.cardinality()
            ? ""
            : " Every failing check, and no passing one, was seen to reach line "
                + suspect.nextSetBit(0)
                + ".");
  }

  private static String stretches(BitSet lines) {
    StringJoiner text = new StringJoiner(", ", lines.cardinality() == 1 ? "line " : "lines ", "");
    for (int first = lines.nextSetBit(0); first >= 0; ) {
      int last = first;
      while (!lines.get(last + 1, last + 1 + GAP).isEmpty()) {
        last = lines.nextSetBit(last + 1);
      }
      text.add(first == last ? "" + first : first + " to " + last);
      first = lines.nextSetBit(last + 1);
    }
    return text.toString();
  }
}
