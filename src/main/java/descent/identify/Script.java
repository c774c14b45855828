package descent.identify;

import descent.identify.Log.Column;
import descent.identify.Log.Series;
import descent.rules.Digits;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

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

  /** The rate halves and comes back, which shows whether it is kept inside the state. */
  static double rate(int step) {
    return step / 7 % 2 == 0 ? 0.02 : 0.01;
  }

  public static String text() {
    return IntStream.range(0, GRADIENTS.length)
        .mapToObj(t -> Digits.of(GRADIENTS[t]) + "," + Digits.of(rate(t)))
        .collect(Collectors.joining("\n", "gradient,rate\n", ""));
  }

  /** Says what a log would need, to show which of two fits is true. */
  static String separating(Attempt one, Attempt other) {
    double[] ordinary = Arrays.copyOfRange(GRADIENTS, 24, GRADIENTS.length);
    if (differ(one, other, ordinary, false)) {
      return "gradients that grow, fall and turn, over more steps";
    }
    if (differ(one, other, ordinary, true)) {
      return "a change of rate, in a column called rate";
    }
    return "tiny gradients in the first steps, from θ = 0";
  }

  private static boolean differ(Attempt one, Attempt other, double[] gradients, boolean changing) {
    double[] first = steps(one, gradients, changing);
    return MathArrays.distance(first, steps(other, gradients, changing))
        > 0.01 * MathArrays.safeNorm(first);
  }

  private static double[] steps(Attempt fit, double[] gradients, boolean changing) {
    double[] zeros = new double[gradients.length + 1];
    double[] rates =
        IntStream.range(0, gradients.length).mapToDouble(t -> rate(changing ? t : 0)).toArray();
    Log log =
        new Log(
            List.of(
                new Series(
                    new Column(zeros, zeros),
                    new Column(gradients, zeros),
                    new Column(rates, zeros))),
            0,
            true);
    double[] point =
        Arrays.copyOfRange(fit.point(), fit.model().log().hasRates() ? 0 : 1, fit.point().length);
    return new Model(fit.model().dialect(), log, false).predict(point);
  }
}
