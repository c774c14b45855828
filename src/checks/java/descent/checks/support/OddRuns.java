package descent.checks.support;

import descent.rules.Rule;
import descent.rules.Trial;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Runs of a rule far from its usual settings, at rates from 0 to above 1. The expected steps come
 * from the rule's own lines, as far as they do not depend on rounding.
 */
final class OddRuns {
  private static final Map<Rule, List<GoldenRun>> KNOWN = new ConcurrentHashMap<>();
  private static final double[] RATES = {0.1, 7, 0.3, 0, 0.05, 0.2, 9, 0.15, 0.25, 0.01};

  private OddRuns() {}

  /** Returns a run for each row of settings. */
  static List<GoldenRun> of(Rule rule, double[][] settings) {
    return KNOWN.computeIfAbsent(
        rule,
        any ->
            IntStream.range(0, settings.length).mapToObj(k -> run(rule, settings[k], k)).toList());
  }

  private static GoldenRun run(Rule rule, double[] settings, int seed) {
    double[][] slopes = slopes(Checks.random(seed));
    Trial trial =
        new Trial(settings, new double[slopes[0].length], RATES, slopes, null).steadyPart(rule);
    return new GoldenRun(trial, trial.path(rule));
  }

  /** Returns gradients of many sizes. Some fade or grow, and some are 0, at first or always. */
  private static double[][] slopes(Random random) {
    double[] sizes = {1, 1e-4, 1e3, 1, 1e3, 1e3, 0.1, 30, 0};
    double[] growth = {1, 1, 1, 1, 0.1, 0.3, 3, 1, 1};
    double[][] slopes = new double[RATES.length][2 * sizes.length];
    for (int t = 0; t < slopes.length; t++) {
      for (int j = 0; j < slopes[t].length; j++) {
        double size = sizes[j % sizes.length] * Math.pow(growth[j % sizes.length], t);
        slopes[t][j] = size * Math.rint(100 * random.nextGaussian()) / 100;
      }
    }
    slopes[0][3] = 0;
    return slopes;
  }
}
