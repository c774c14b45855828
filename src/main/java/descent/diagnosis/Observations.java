package descent.diagnosis;

import descent.rules.Digits;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Says what can be seen in readings that match no known mistake, without guessing at a cause. */
final class Observations {
  private Observations() {}

  /** Describes the first reading whose numbers are wrong, if there is a pattern to them. */
  static Optional<String> of(Map<String, Reading> readings, Map<String, Reading> right) {
    for (Map.Entry<String, Reading> entry : readings.entrySet()) {
      Reading yours = entry.getValue();
      Reading expected = right.get(entry.getKey());
      if (isComparable(yours, expected)) {
        String trial =
            "In a trial "
                + (yours.width() > 0 ? "with " : "of ")
                + entry.getKey().replace(Reading.FRESH, "");
        // What holds for only one set of inputs could contradict the failure that is shown.
        String again = entry.getKey() + Reading.FRESH;
        return pattern(yours, expected)
            .filter(
                pattern ->
                    !isComparable(readings.get(again), right.get(again))
                        || pattern(readings.get(again), right.get(again))
                            .equals(Optional.of(pattern)))
            .map(pattern -> trial + ", " + pattern + ".");
      }
    }
    return Optional.empty();
  }

  /** Says whether these are results, as many as they should be, and not all right. */
  private static boolean isComparable(Reading yours, Reading expected) {
    return yours != null
        && expected != null
        && !yours.facts()
        && yours.values().length == expected.values().length
        && yours.values().length > 0
        && !yours.matches(expected);
  }

  private static Optional<String> pattern(Reading yours, Reading expected) {
    double[] actual = yours.values();
    double[] wanted = expected.values();
    String results = yours.width() > 0 ? "your steps" : "your results";
    if (Arrays.stream(actual).anyMatch(value -> !Double.isFinite(value))) {
      return Optional.of(
          results
              + " include "
              + (Arrays.stream(actual).anyMatch(Double::isNaN) ? "NaN" : "infinity"));
    }
    if (isMultiple(actual, wanted, 1, 1e-6)) {
      return Optional.of(
          results + " are right to 6 digits or more, but not to the 10 that are asked for");
    }
    double factor = actual[0] / wanted[0];
    if (actual.length > 1 && isMultiple(actual, wanted, factor, 1e-9)) {
      return Optional.of(
          results + " are all " + Digits.of(factor, 4) + " times what they should be");
    }
    return yours.width() > 0 ? stepPattern(yours, expected) : Optional.empty();
  }

  private static Optional<String> stepPattern(Reading yours, Reading expected) {
    int[] wrong =
        IntStream.range(0, yours.values().length)
            .filter(i -> !yours.matchesAt(i, expected))
            .toArray();
    if (Arrays.stream(wrong).allMatch(i -> i % yours.width() != 0)) {
      return Optional.of("your steps are right only for the first parameter");
    }
    int firstWrongStep = wrong[0] / yours.width() + 1;
    return firstWrongStep > 1
        ? Optional.of(
            "your steps are right until step " + firstWrongStep + ", and wrong in that one")
        : Optional.empty();
  }

  private static boolean isMultiple(
      double[] actual, double[] wanted, double factor, double within) {
    return IntStream.range(0, actual.length)
        .allMatch(i -> Math.abs(actual[i] - factor * wanted[i]) <= within * Math.abs(actual[i]));
  }
}
