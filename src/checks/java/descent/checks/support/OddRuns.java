package descent.checks.support;

import descent.rules.Rule;
import descent.rules.Setting;
import descent.rules.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs of a rule far from its usual settings: decays of 0, β₁ above β₂, and rates above 1. The
 * expected steps come from the rule's own lines, as far as they do not depend on rounding.
 */
final class OddRuns {
  private static final Map<String, List<Run>> KNOWN = new ConcurrentHashMap<>();
  private static final double[] RATES = {0.1, 7, 0.3, 0, 0.05, 0.2, 9, 0.15, 0.25, 0.01};

  /** Each setting's value in each run. */
  private static final Map<String, double[]> VALUES =
      Map.of(
          "β₁", new double[] {0.9, 0, 0.99, 0.5},
          "β₂", new double[] {0.5, 0, 0.9, 0.8},
          "ε", new double[] {1e-8, 1e-8, 50, 1e-8},
          "λ", new double[] {0, 0.5, 3, 0},
          "ψ", new double[] {50, 0.004, 2, 0.004});

  record Run(double[] settings, GoldenRun steps) {}

  private OddRuns() {}

  static List<Run> of(String lines, List<String> symbols) {
    return KNOWN.computeIfAbsent(lines, any -> workOut(lines, symbols));
  }

  private static List<Run> workOut(String lines, List<String> symbols) {
    Rule rule =
        Rule.parse(lines, symbols.stream().map(s -> new Setting(s, s, 0.5, "[0, inf)")).toList());
    List<Run> runs = new ArrayList<>();
    for (int k = 0; k < VALUES.get("β₁").length; k++) {
      double[] settings = new double[symbols.size()];
      for (int i = 0; i < settings.length; i++) {
        settings[i] = VALUES.get(symbols.get(i))[k];
      }
      double[][] slopes = slopes(Checks.random(k));
      Trial trial =
          new Trial(settings, new double[slopes[0].length], RATES, slopes, null).steadyPart(rule);
      runs.add(new Run(settings, new GoldenRun(trial, trial.path(rule))));
    }
    return runs;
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
