package descent.checks.support;

import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectThat;
import static descent.checks.support.Expect.isClose;
import static descent.checks.support.Expect.tolerance;

import descent.core.Dataset;
import descent.core.Loss;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.apache.commons.math3.util.MathArrays;

/** What the checks of every loss share, whether its gradient is given or derived. */
final class Losses {
  private Losses() {}

  static void expectValue(Supplier<Loss> loss, Golden golden) {
    expectValue(loss, golden.fit(), settings(golden), golden.number("value"));
  }

  static void expectValue(Supplier<Loss> loss, Fit fit, String settings, double expected) {
    BiFunction<double[], Dataset, double[]> value =
        (theta, data) -> new double[] {loss.get().value(theta, data)};
    expectClose(
        () -> "The loss for " + fit + settings + rowByRow(fit, value, expected),
        loss.get().value(fit.theta(), fit.data()),
        expected);
  }

  static void expectInputsAndEarlierGradientsLeftAlone(Loss loss, Fit fit) {
    fit.expectUntouchedBy(loss::value);
    fit.expectUntouchedBy(loss::gradient);
    double[] first = loss.gradient(fit.theta(), fit.data());
    double[] kept = first.clone();
    loss.gradient(fit.nudged(0, 10), fit.data());
    expectThat(
        Arrays.equals(first, kept),
        "Asking for a second gradient changed the first.\n  yours, as returned  %s\n  yours, afterwards   %s",
        kept,
        first);
  }

  /** For a result that is wrong on all the rows: says so if it is right when they come singly. */
  static String rowByRow(
      Fit fit, BiFunction<double[], Dataset, double[]> code, double... expected) {
    int rows = fit.data().rows();
    try {
      return rows > 1
              && isClose(meanOverRows(fit, code, expected.length), expected, tolerance(expected))
          ? "\nThe mean of yours for each row alone is right, but not yours for these "
              + rows
              + " together."
          : "";
    } catch (RuntimeException e) {
      return ""; // The wrong result is still the thing to show.
    }
  }

  /** Returns the mean of what some code gives for each row alone, in arrays of this length. */
  static double[] meanOverRows(Fit fit, BiFunction<double[], Dataset, double[]> code, int length) {
    Dataset data = fit.data();
    double[] sum = new double[length];
    for (int i = 0; i < data.rows(); i++) {
      sum = MathArrays.ebeAdd(sum, code.apply(fit.theta(), data.select(i)));
    }
    return MathArrays.scale(1.0 / data.rows(), sum);
  }

  /** Returns what follows a case's rows. The extreme case is tried only once the others pass. */
  static String settings(Golden golden) {
    return (golden.has("with") ? ", with " + golden.text("with") : "")
        + (golden.name().equals("extreme")
            ? "\nYours is right on the ordinary examples, but not on this extreme one."
            : "");
  }
}
