package descent.identify;

import descent.rules.Digits;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;

/**
 * A model at one point of its search.
 *
 * @param roughness how far it is from the log as a whole, which ranks those that do not hold
 */
record Attempt(Model model, double[] point, double roughness) {
  /** No step of a true run is this many of its own likely errors away. */
  private static final double WORST = 7;

  private static final double TYPICAL = 2;

  /** A setting is determined if this many of its errors are within 1% of it. */
  private static final double MARGIN = 6;

  /** Says whether every step is explained, those that were held back from the fit too. */
  boolean holds() {
    if (roughness >= 2) {
      return false;
    }
    double[] misses = misses(model.errors(point));
    return StatUtils.max(misses) <= WORST
        && StatUtils.sumSq(misses) <= TYPICAL * TYPICAL * misses.length;
  }

  /** Returns each step's distance from the log, in these errors. */
  double[] misses(double[] errors) {
    double[] predicted = model.predict(point);
    double[] observed = model.observed();
    return IntStream.range(0, observed.length)
        .mapToDouble(
            i -> Double.isNaN(observed[i]) ? 0 : Math.abs(predicted[i] - observed[i]) / errors[i])
        .map(miss -> Double.isNaN(miss) ? Double.POSITIVE_INFINITY : miss)
        .toArray();
  }

  /** Returns the first step that is not explained, counted from 1. */
  int departure() {
    double[] misses = misses(model.errors(point));
    int[] steps = model.stepNumbers();
    return 1
        + IntStream.range(0, misses.length)
            .filter(i -> misses[i] > WORST)
            .map(i -> steps[i])
            .min()
            .orElse(0);
  }

  /** Returns the size of what is unexplained, as a share of that of the steps. */
  double error() {
    double[] ones = new double[model.observed().length];
    Arrays.fill(ones, 1);
    return MathArrays.safeNorm(misses(ones)) / MathArrays.safeNorm(model.observed());
  }

  Attempt on(Log other) {
    return new Attempt(new Model(model.dialect(), other, false), point, roughness);
  }

  /** Returns each unknown's value in as few digits as fit, or NaN if it is not known to 1%. */
  double[] values() {
    double[] errors = model.errors(point);
    double[][] slopes =
        point.length == 0
            ? new double[0][]
            : Search.slopes(at -> MathArrays.ebeDivide(model.predict(at), errors), point, true);
    double[] values = new double[point.length];
    for (int k = 0; k < point.length; k++) {
      Unknown unknown = model.unknowns().get(k);
      double value = unknown.valueAt(point[k]);
      double reach = MARGIN / ownEffect(slopes, k);
      double doubt =
          Math.max(
              Math.abs(unknown.valueAt(point[k] + reach) - value),
              Math.abs(unknown.valueAt(point[k] - reach) - value));
      values[k] =
          reach < 3 && doubt <= 0.01 * Math.abs(value) ? shortest(value, doubt / 2) : Double.NaN;
    }
    return values;
  }

  /** Returns how much of one unknown's effect no change in the others could imitate. */
  private static double ownEffect(double[][] slopes, int k) {
    RealMatrix all = MatrixUtils.createRealMatrix(slopes);
    RealVector own = all.getColumnVector(k);
    all.setColumn(k, new double[slopes.length]);
    for (int other = 0; other < all.getColumnDimension(); other++) {
      RealVector column = all.getColumnVector(other);
      all.setColumnVector(other, column.getNorm() > 0 ? column.unitVector() : column);
    }
    double left =
        own.subtract(all.operate(new SingularValueDecomposition(all).getSolver().solve(own)))
            .getNorm();
    // The slopes themselves are not exact, so a trace is no effect.
    return left > 1e-6 * own.getNorm() ? left : 0;
  }

  private static double shortest(double value, double within) {
    return IntStream.rangeClosed(1, 9)
        .mapToDouble(digits -> Double.parseDouble(Digits.of(value, digits)))
        .filter(rounded -> Math.abs(rounded - value) <= within)
        .findFirst()
        .orElse(Double.parseDouble(Digits.of(value, 9)));
  }
}
