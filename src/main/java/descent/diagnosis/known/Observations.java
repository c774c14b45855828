package descent.diagnosis.known;

import descent.rules.Digits;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Says what can be seen in an optimizer's steps, without guessing at a cause. */
public final class Observations {
  private Observations() {}

  /** Describes the first trial whose steps are wrong, if there is a pattern to them. */
  public static Optional<String> of(Map<String, Steps> yours, Map<String, Steps> right) {
    for (String trial : yours.keySet()) {
      if (isComparable(yours.get(trial), right.get(trial))) {
        // What holds for only one set of inputs could contradict the failure that is shown.
        String again = trial + Steps.FRESH;
        return pattern(yours.get(trial), right.get(trial))
            .filter(
                pattern ->
                    !isComparable(yours.get(again), right.get(again))
                        || pattern(yours.get(again), right.get(again)).equals(Optional.of(pattern)))
            .map(
                p ->
                    "In a trial with %s, your steps %s."
                        .formatted(trial.replace(Steps.FRESH, ""), p));
      }
    }
    return Optional.empty();
  }

  private static boolean isComparable(Steps yours, Steps expected) {
    return yours != null && expected != null && yours.threw().isEmpty() && !yours.matches(expected);
  }

  private static Optional<String> pattern(Steps yours, Steps expected) {
    double[] actual = yours.values();
    double[] wanted = expected.values();
    int[] wrong =
        IntStream.range(0, actual.length).filter(i -> !yours.matchesAt(i, expected)).toArray();
    if (Arrays.stream(actual).anyMatch(value -> !Double.isFinite(value))) {
      return Optional.of(
          Arrays.stream(actual).anyMatch(Double::isNaN) ? "include NaN" : "include infinity");
    } else if (isMultiple(actual, wanted, 1, 1e-6)) {
      return Optional.of("are right to 6 digits or more, but not to the 10 that are asked for");
    } else if (isMultiple(actual, wanted, actual[0] / wanted[0], 1e-9)) {
      return Optional.of(
          "are all " + Digits.of(actual[0] / wanted[0], 4) + " times what they should be");
    } else if (Arrays.stream(wrong).allMatch(i -> i % 2 != 0)) {
      return Optional.of("are right only for the first parameter");
    }
    return Optional.of("are right until step " + (wrong[0] / 2 + 1) + ", and wrong in that one")
        .filter(any -> wrong[0] > 1);
  }

  private static boolean isMultiple(
      double[] actual, double[] wanted, double factor, double within) {
    return IntStream.range(0, actual.length)
        .allMatch(i -> Math.abs(actual[i] - factor * wanted[i]) <= within * Math.abs(actual[i]));
  }
}
