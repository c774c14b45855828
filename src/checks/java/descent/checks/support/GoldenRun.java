package descent.checks.support;

import static org.assertj.core.api.Assertions.fail;

import descent.core.Optimizer;
import descent.io.Columns;
import descent.rules.Trial;

/** Follows one golden run of an optimizer, and shows the first step that departs from it. */
public final class GoldenRun {
  private static final int STEPS_SHOWN = 3;

  private final double[] settings;
  private final double[] start;
  private final double[] rates;
  private final double[][] slopes;
  private final double[][] curvature;
  private final double[][] expected;
  private final boolean scripted;

  public GoldenRun(Golden golden) {
    this(
        new Trial(
            golden.has("settings") ? golden.vector("settings") : new double[0],
            golden.vector("start"),
            golden.vector("rates"),
            golden.matrix("slopes"),
            golden.has("curvature") ? golden.matrix("curvature") : null),
        golden.matrix("path"));
  }

  /** Takes θ as it should be after each step of the trial. */
  public GoldenRun(Trial trial, double[][] expected) {
    this.expected = expected;
    settings = trial.settings();
    start = trial.start();
    rates = trial.rates();
    slopes = trial.slopes();
    scripted = trial.curvature() == null;
    curvature = scripted ? new double[start.length][start.length] : trial.curvature();
  }

  double[] settings() {
    return settings.clone();
  }

  public int dimension() {
    return start.length;
  }

  public void expectFollowedBy(Optimizer optimizer, String described) {
    double[] theta = start.clone();
    double[][] actual = new double[rates.length][];
    // Each parameter is judged on its own scale, so that tiny steps are checked as well as large.
    double[] scale = new double[start.length];
    for (int t = 0; t < rates.length; t++) {
      optimizer.step(theta, new Quadratic(curvature, slopes[t]), rates[t]);
      actual[t] = theta.clone();
      for (int j = 0; j < theta.length; j++) {
        scale[j] = Math.max(scale[j], Math.abs(expected[t][j]));
        if (!(Math.abs(theta[j] - expected[t][j]) <= Expect.TOLERANCE * scale[j])) {
          fail(departure(actual, t, j, described));
        }
      }
    }
  }

  private String departure(double[][] actual, int last, int j, String described) {
    int digits = Numbers.digitsToTell(actual[last][j], expected[last][j]);
    StringBuilder text = new StringBuilder();
    text.append("θ[%d] departs at step %d. It started at ".formatted(j, last + 1));
    text.append(Numbers.show(start[j]))
        .append(described.isEmpty() ? "." : ", with " + described + ".");
    if (!scripted) {
      text.append("\nThe gradient depends on all of θ, and is shown where each step begins.");
    }
    // The spaces keep a table of short numbers from looking cramped.
    Columns table =
        new Columns(0).add("  step", " rate", " gradient", "   expected θ", "       your θ");
    for (int t = Math.max(0, last - STEPS_SHOWN + 1); t <= last; t++) {
      double[] before = t == 0 ? start : expected[t - 1];
      table.add(
          Integer.toString(t + 1),
          Numbers.show(rates[t]),
          Numbers.show(new Quadratic(curvature, slopes[t]).gradient(before)[j]),
          Numbers.show(expected[t][j], digits),
          Numbers.show(actual[t][j], digits));
    }
    return text + "\n" + table + "  ←";
  }
}
