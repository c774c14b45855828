package descent.diagnosis.mend;

import descent.diagnosis.mend.Trial.Reading;
import descent.judging.Fuel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The solution's results on awkward inputs, as far as they are finite and well conditioned. */
final class Comparison {
  private static final int TRIALS = 300;
  private static final long STEPS = 200_000_000;

  /** Right code must agree this closely for a result to count. */
  private static final double SETTLED = 1e-11;

  /** An answer differs only if it is out by far more than right code is. */
  private static final double DIFFERENT = 1e-7;

  private record Expected(Trial trial, List<Reading> readings, long steps) {}

  private final List<Expected> expected = new ArrayList<>();
  private final double leastSize;

  /** {@code peers} are right too, but round differently. */
  Comparison(String exercise, Class<?> solution, List<Class<?>> peers) {
    // These lessons ask for decimals, and not for significant digits.
    leastSize = exercise.matches("logistic|softmax") ? 1 : 1e-290;
    for (long seed = 1; seed <= TRIALS; seed++) {
      Trial trial = new Trial(exercise, solution, seed);
      List<Reading> readings = trial.run(solution, Integer.MAX_VALUE, STEPS);
      long steps = Fuel.used();
      for (Class<?> peer : peers) {
        List<Reading> others = trial.run(peer, Integer.MAX_VALUE, STEPS);
        readings = readings.subList(0, agreeing(readings, others, SETTLED));
      }
      if (!readings.isEmpty()) {
        expected.add(new Expected(trial, readings, steps));
      }
    }
  }

  /** Counts the trials that have a result to compare. */
  int trials() {
    return expected.size();
  }

  /** Describes a result in which the answer is not the solution, if there is one. */
  Optional<String> differenceOf(Class<?> answer) {
    for (Expected each : expected) {
      List<Reading> wanted = each.readings;
      int calls = wanted.get(wanted.size() - 1).call();
      List<Reading> given = each.trial.run(answer, calls, 1_000_000 + 1000 * each.steps);
      int k = agreeing(wanted, given, DIFFERENT);
      if (k < wanted.size()) {
        return Optional.of(
            "trial %d: %s, and not %s"
                .formatted(
                    each.trial.seed(), k < given.size() ? given.get(k) : "nothing", wanted.get(k)));
      }
    }
    return Optional.empty();
  }

  private int agreeing(List<Reading> wanted, List<Reading> given, double share) {
    int k = 0;
    while (k < wanted.size() && k < given.size() && agree(wanted.get(k), given.get(k), share)) {
      k++;
    }
    return k;
  }

  private boolean agree(Reading wanted, Reading given, double share) {
    double[] a = wanted.numbers();
    double[] b = given.numbers();
    double size = Arrays.stream(a).map(Math::abs).reduce(leastSize, Math::max);
    return wanted.what().equals(given.what())
        && size < 1e140
        && a.length == b.length
        && IntStream.range(0, a.length).allMatch(j -> Math.abs(a[j] - b[j]) <= share * size);
  }
}
