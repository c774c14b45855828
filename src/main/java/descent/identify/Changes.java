package descent.identify;

import java.util.Arrays;

/**
 * A log's changes in θ, one parameter after another.
 *
 * @param observed NaN where it is not known
 * @param numbers each one's step, from 0
 * @param sizes that of the changes around each, as one alone may be small by chance
 * @param errors what printing and storing θ may have put into each
 * @param blurs roughly, what the printing of the gradient and the rate may have
 */
record Changes(double[] observed, int[] numbers, double[] sizes, double[] errors, double[] blurs) {
  static Changes of(Log log) {
    int count = log.series().stream().mapToInt(Log.Series::steps).sum();
    Changes steps =
        new Changes(
            new double[count],
            new int[count],
            new double[count],
            new double[count],
            new double[count]);
    int i = 0;
    for (Log.Series s : log.series()) {
      double before = 0;
      double slope = Double.MIN_NORMAL;
      for (int t = 0; t < s.steps(); t++, i++) {
        double size = Math.abs(s.change(t));
        slope =
            Math.max(0.7 * slope, Math.abs(s.gradient().values()[t]) + s.gradient().errors()[t]);
        steps.observed[i] = s.change(t);
        steps.numbers[i] = t;
        steps.sizes[i] = Math.max(size, Math.min(before, 30 * size));
        steps.errors[i] = log.errorOf(s, t) + (4 * log.rounding() + log.slack()) * steps.sizes[i];
        steps.blurs[i] = steps.sizes[i] * (s.gradient().errors()[t] / slope + blurOf(s.rate(), t));
        before = Double.isNaN(size) ? 0 : size;
      }
    }
    return steps;
  }

  private static double blurOf(Log.Column rate, int step) {
    return rate == null || !(rate.errors()[step] > 0)
        ? 0
        : rate.errors()[step] / Math.max(Math.abs(rate.values()[step]), rate.errors()[step]);
  }

  /** Multiplies the predictions of each step by the one factor that suits them best. */
  double[] rescaled(double[] predicted) {
    int count = Arrays.stream(numbers).max().orElseThrow() + 1;
    double[] products = new double[count];
    double[] squares = new double[count];
    for (int i = 0; i < predicted.length; i++) {
      double error = errors[i] + 1e-3 * sizes[i] + 1e-100;
      products[numbers[i]] += predicted[i] / error * (observed[i] / error);
      squares[numbers[i]] += predicted[i] / error * (predicted[i] / error);
    }
    Arrays.setAll(
        predicted,
        i ->
            predicted[i]
                * Math.max(0, products[numbers[i]])
                / (squares[numbers[i]] + Double.MIN_NORMAL));
    return predicted;
  }
}
