package descent.checks.support;

import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Statistical expectations. By Bernstein's and Hoeffding's inequalities, right code fails any one
 * comparison less than once in 10¹¹ times, so a thousand of them stay far below one in a million.
 */
public final class Chance {
  private static final double LOG_ODDS = Math.log(2e11);

  private Chance() {}

  /** Says whether an event of this chance could credibly happen {@code seen} times. */
  public static boolean credible(int seen, int draws, double chance) {
    double margin = Math.sqrt(2 * draws * chance * (1 - chance) * LOG_ODDS) + 2 * LOG_ODDS / 3;
    return Math.abs(seen - draws * chance) <= margin;
  }

  public static void expectFrequency(String what, int seen, int draws, double chance) {
    if (!credible(seen, draws, chance)) {
      fail(
          "%s %d times in %d, where about %d were expected."
              .formatted(what, seen, draws, Math.round(draws * chance)));
    }
  }

  /** Expects every one of the outcomes, and nothing else, to come up equally often. */
  public static <T> void expectUniform(String what, List<T> outcomes, int draws, Supplier<T> draw) {
    Map<T, Integer> counts = new HashMap<>();
    outcomes.forEach(outcome -> counts.put(outcome, 0));
    for (int i = 0; i < draws; i++) {
      T outcome = draw.get();
      Integer count = counts.computeIfPresent(outcome, (same, before) -> before + 1);
      expectThat(count != null, "%s %s should never come up.", what, outcome);
    }
    double mean = (double) draws / outcomes.size();
    T oddest = Collections.max(outcomes, Comparator.comparing(o -> Math.abs(counts.get(o) - mean)));
    expectFrequency(what + " " + oddest + " came up", counts.get(oddest), draws, mean / draws);
  }

  /** Expects the mean of independent values, which lie in an interval of this width. */
  public static void expectMean(String what, double[] values, double width, double expected) {
    double margin = width * Math.sqrt(LOG_ODDS / (2 * values.length));
    expectClose(what, StatUtils.mean(values), expected, margin);
  }
}
