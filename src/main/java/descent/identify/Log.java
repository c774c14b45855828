package descent.identify;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.math3.stat.StatUtils;

/**
 * What an optimizer did, as one series for each parameter.
 *
 * @param rounding the relative error of one operation: that of a float, or of a double
 * @param slack the share of a step that may be wrong besides
 */
record Log(List<Series> series, double rounding, double slack) {
  static final double FLOAT = 0x1p-24;
  static final double DOUBLE = 0x1p-53;

  /** Numbers as they were printed, each with how far it may be from the true one. */
  record Column(double[] values, double[] errors) {
    static Column exact(double... values) {
      return new Column(values, new double[values.length]);
    }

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
   * θ before each step, and the step's gradient. The last θ is that after the last step.
   *
   * @param rate null if the log has none
   * @param momentum null unless the log has one that changes
   */
  record Series(String name, Column theta, Column gradient, Column rate, Column momentum) {
    int steps() {
      return theta.values.length - 1;
    }

    double change(int step) {
      return theta.values[step + 1] - theta.values[step];
    }

    Series first(int steps) {
      return steps >= steps()
          ? this
          : new Series(name, theta.slice(0, steps + 1), gradient, rate, momentum);
    }

    /** Reads it as if each θ had been written after its step. */
    Series withThetaAfterTheStep() {
      return new Series(name, theta.afterAnUnknown(), gradient, rate, momentum);
    }

    /** Reads it as if each gradient were left over from the step before. */
    Series withStaleGradients() {
      return new Series(name, theta, gradient.slice(1, steps() + 1), rate, momentum);
    }

    /** Reads it as if each rate had been written after the scheduler's step. */
    Series withTheNextRate() {
      return new Series(name, theta, gradient, rate.afterAnUnknown(), momentum);
    }
  }

  boolean hasRates() {
    return series.get(0).rate != null;
  }

  boolean hasMomentum() {
    return series.get(0).momentum != null;
  }

  int steps() {
    return series.stream().mapToInt(Series::steps).max().orElseThrow();
  }

  Log of(List<Series> others) {
    return new Log(others, rounding, slack);
  }

  Log map(UnaryOperator<Series> change) {
    return of(series.stream().map(change).toList());
  }

  /** Returns the first steps of the first parameters. */
  Log first(int parameters, int steps) {
    return of(series.stream().limit(parameters).map(s -> s.first(steps)).toList());
  }

  /** Returns the error that printing and storing θ may have put into a change. */
  double errorOf(Series s, int step) {
    double[] theta = s.theta.values;
    double[] errors = s.theta.errors;
    return 0.45 * (errors[step] + errors[step + 1])
        + rounding * Math.max(Math.abs(theta[step]), Math.abs(theta[step + 1]))
        + Double.MIN_NORMAL;
  }

  /** Puts first the parameters whose steps show the most digits of what a gradient did. */
  Log byWhatTheyShow() {
    double[] shown = series.stream().mapToDouble(this::bitsShown).toArray();
    return of(
        IntStream.range(0, shown.length)
            .boxed()
            .sorted(Comparator.comparingDouble(k -> -shown[k]))
            .map(series::get)
            .toList());
  }

  private double bitsShown(Series s) {
    double bits = 0;
    for (int t = 0; t < s.steps(); t++) {
      double blur = s.gradient.errors[t] / Math.abs(s.gradient.values[t]);
      double ratio = 1 / (errorOf(s, t) / Math.abs(s.change(t)) + blur);
      bits += ratio > 1 ? Math.getExponent(ratio) : 0;
    }
    return bits;
  }

  /** Returns the error of a typical step of the first parameter, as a share of the step. */
  double coarseness() {
    Series s = series.get(0);
    return StatUtils.percentile(
        IntStream.range(0, s.steps())
            .mapToDouble(t -> Math.min(1, errorOf(s, t) / Math.abs(s.change(t))))
            .toArray(),
        50);
  }
}
