package descent.identify;

import descent.identify.Log.Column;
import descent.identify.Log.Series;
import descent.rules.Digits;
import descent.rules.Setting;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/** Gradients and rates that tell the known forms apart, and parts of them that say why. */
public final class Script {
  /** Tiny ones show ε, falling ones a maximum, and turning ones the memory of a sign. */
  static final double[] GRADIENTS = {
    1e-9, -3e-8, 1e-8, 2e-8, -1e-8, 3e-8, 1e-8, -2e-8, 3e-8, 2e-8, 1e-8, 3e-8, 2e-8, 1e-8, 3e-8,
    2e-8, 1e-8, 3e-8, 1e-6, -2e-5, 4e-4, 0.006, -0.03, 0.2, 1, 3, 8, 2, -0.5, 0, 0, -1, 0.1, -0.3,
    -4, 0.5, 1, 0.2, -2, 1.5, 0.05, -0.01, 0.02, -0.7, 0.3, 0.9, -6, 2, 1, 0.4, -0.1, 0.06, 0, -1.2,
    0.8, 0.1
  };

  private Script() {}

  /** The rate doubles and comes back, which shows whether it is kept inside the state. */
  static double rate(int step) {
    return step / 7 % 2 == 0 ? 0.01 : 0.02;
  }

  public static String text() {
    return IntStream.range(0, GRADIENTS.length)
        .mapToObj(t -> Digits.of(GRADIENTS[t]) + "," + Digits.of(rate(t)))
        .collect(Collectors.joining("\n", "gradient,rate\n", ""));
  }

  /** Says what a log would need, to show which of two fits is true. */
  static String separating(Attempt one, Attempt other) {
    double[] ordinary = Arrays.copyOfRange(GRADIENTS, 24, GRADIENTS.length);
    Map<String, Log> trials = new LinkedHashMap<>();
    trials.put(
        "gradients that grow, fall, turn and are 0, over more steps", log(ordinary, 0, false));
    trials.put("a parameter that is far from 0, with more digits", log(ordinary, 1000, false));
    trials.put("a change of rate, in a column called rate", log(ordinary, 0, true));
    trials.put("tiny gradients in the first steps, from θ = 0", log(GRADIENTS, 0, false));
    String name = other.candidate().name();
    return trials.entrySet().stream()
        .filter(trial -> differ(steps(one, trial.getValue()), steps(other, trial.getValue())))
        .findFirst()
        .map(
            trial -> "To part the first from another (%s), log %s.".formatted(name, trial.getKey()))
        .orElse(
            "At these settings, the first and another ("
                + name
                + ") take the same steps on every log that was tried.");
  }

  private static boolean differ(double[] first, double[] second) {
    return IntStream.range(0, first.length)
        .anyMatch(
            t ->
                Math.abs(first[t] - second[t])
                    > 0.01 * Math.abs(first[t]) + 1e-9 * StatUtils.max(first));
  }

  private static Log log(double[] gradients, double theta, boolean changing) {
    double[] thetas = new double[gradients.length + 1];
    Arrays.fill(thetas, theta);
    double[] rates =
        IntStream.range(0, gradients.length).mapToDouble(t -> rate(changing ? t : 0)).toArray();
    return new Log(
        List.of(
            new Series(
                "", Column.exact(thetas), Column.exact(gradients), Column.exact(rates), null)),
        0,
        0);
  }

  private static double[] steps(Attempt fit, Log log) {
    Model model = fit.model().on(log);
    Map<String, Double> values = fit.values();
    // An ε that the log does not show may have been fitted as next to nothing.
    fit.candidate().settings().stream()
        .filter(Setting::isGuard)
        .forEach(guard -> values.merge(guard.name(), guard.usual() / 100, Math::max));
    return model.predict(new Starts(model, any -> 0).near(values));
  }
}
