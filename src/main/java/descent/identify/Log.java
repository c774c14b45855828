package descent.identify;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;

/**
 * What an optimizer did, as one series for each parameter.
 *
 * @param rounding the relative error of one operation: that of a float, or of a double
 * @param hasRates whether the log gives each step's rate
 */
public record Log(List<Series> series, double rounding, boolean hasRates) {
  /** Numbers as they were printed, each with how far it may be from the true one. */
  record Column(double[] values, double[] errors) {
    Column slice(int from, int to) {
      return new Column(Arrays.copyOfRange(values, from, to), Arrays.copyOfRange(errors, from, to));
    }

    /** Puts a number in front that is not known. */
    Column afterAnUnknown() {
      return new Column(
          ArrayUtils.insert(0, values, Double.NaN), ArrayUtils.insert(0, errors, 0.0));
    }
  }

  /**
   * θ before each step, and the step's gradient and rate. The last θ is that after the last step.
   */
  record Series(Column theta, Column gradient, Column rate) {
    int steps() {
      return theta.values.length - 1;
    }

    double change(int step) {
      return theta.values[step + 1] - theta.values[step];
    }
  }

  int steps() {
    return series.stream().mapToInt(Series::steps).max().orElseThrow();
  }

  /** Returns the first steps of the first parameters. */
  Log first(int parameters, int steps) {
    return new Log(
        series.stream()
            .limit(parameters)
            .map(
                s ->
                    new Series(
                        s.theta.slice(0, Math.min(steps, s.steps()) + 1), s.gradient, s.rate))
            .toList(),
        rounding,
        hasRates);
  }

  /** Reads the log as if each θ had been written after its step. */
  Log withThetaAfterTheStep() {
    return new Log(
        series.stream().map(s -> new Series(s.theta.afterAnUnknown(), s.gradient, s.rate)).toList(),
        rounding,
        hasRates);
  }

  /** Reads the log as if each gradient were left over from the step before. */
  Log withStaleGradients() {
    return new Log(
        series.stream()
            .map(s -> new Series(s.theta, s.gradient.slice(1, s.steps() + 1), s.rate))
            .toList(),
        rounding,
        hasRates);
  }
}
