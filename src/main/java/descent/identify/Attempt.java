package descent.identify;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.apache.commons.math3.util.MathArrays;

/** A model at one point of its search. */
final class Attempt {
  /** No step of a true run is this many of its own likely errors away. */
  private static final double WORST = 7;

  private static final double TYPICAL = 2;

  /** Past this roughness, it is not worth a closer look. */
  static final double HOPELESS = 2;

  /** A setting lies within this many of its errors. */
  private static final double MARGIN = 6;

  static final Comparator<Attempt> SIMPLEST =
      Comparator.comparingInt((Attempt fit) -> fit.candidate().cost())
          .thenComparing(fit -> !fit.candidate().isPyTorchs());

  private final Model model;
  private final double[] point;
  private final double roughness;
  private double[] errors;
  private Boolean holds;

  /** A setting's value, and how far from it the true one may be. */
  record Estimate(double value, double doubt) {}

  /** The roughness is how far it is from the log as a whole, which ranks those that do not hold. */
  Attempt(Model model, double[] point, double roughness) {
    this.model = model;
    this.point = point;
    this.roughness = roughness;
  }

  Model model() {
    return model;
  }

  Candidate candidate() {
    return model.candidate();
  }

  double[] point() {
    return point;
  }

  double roughness() {
    return roughness;
  }

  Attempt on(Log other) {
    return new Attempt(model.on(other), point, roughness);
  }

  /** Returns the unknowns' values by name. */
  Map<String, Double> values() {
    Map<String, Double> values = new HashMap<>();
    for (int k = 0; k < point.length; k++) {
      values.put(model.unknowns().get(k).name(), model.unknowns().get(k).valueAt(point[k]));
    }
    return values;
  }

  double[] errors() {
    if (errors == null) {
      errors = model.errors(point);
    }
    return errors;
  }

  /** Says whether every step is explained, those that were held back from the fit too. */
  boolean holds() {
    if (holds == null) {
      holds = roughness < HOPELESS && areSmall(misses(errors()), 0, errors.length);
    }
    return holds;
  }

  /** Returns the largest sum of squared misses that is not clearly worse than this one. */
  static double asGoodAs(double misfit) {
    return 1.5 * misfit + 40;
  }

  /** Says whether a true run might miss by so much. */
  static boolean areSmall(double[] misses, int from, int count) {
    double squares = 0;
    for (int i = from; i < from + count; i++) {
      squares += misses[i] > WORST ? Double.POSITIVE_INFINITY : misses[i] * misses[i];
    }
    return squares <= TYPICAL * TYPICAL * count;
  }

  /** Returns each step's distance from the log, in these errors. */
  double[] misses(double[] units) {
    double[] misses = model.predict(point);
    double[] observed = model.steps().observed();
    for (int i = 0; i < misses.length; i++) {
      double miss = Double.isNaN(observed[i]) ? 0 : Math.abs(misses[i] - observed[i]) / units[i];
      misses[i] = Double.isNaN(miss) ? Double.POSITIVE_INFINITY : miss;
    }
    return misses;
  }

  /** Returns the first step that is not explained, counted from 1, or else the last step. */
  int departure() {
    double[] misses = misses(errors());
    return IntStream.range(0, misses.length)
        .filter(i -> misses[i] > WORST)
        .map(i -> model.steps().numbers()[i] + 1)
        .min()
        .orElse(model.log().steps());
  }

  /** Returns the size of what is unexplained, as a share of that of the steps. */
  double error() {
    double[] observed = model.steps().observed();
    double[] ones = new double[observed.length];
    Arrays.fill(ones, 1);
    return MathArrays.safeNorm(misses(ones))
        / (MathArrays.safeNorm(Arrays.stream(observed).filter(Double::isFinite).toArray())
            + Double.MIN_NORMAL);
  }

  /** Returns what the log shows of each unknown. */
  Map<Unknown, Estimate> estimates() {
    Map<Unknown, Estimate> estimates = new LinkedHashMap<>();
    double[][] slopes =
        Search.slopes(at -> MathArrays.ebeDivide(model.predict(at), errors()), point, true);
    for (int k = 0; k < point.length; k++) {
      Unknown unknown = model.unknowns().get(k);
      double value = unknown.valueAt(point[k]);
      double reach = MARGIN / ownEffect(slopes, k);
      double doubt =
          Math.max(
              Math.abs(unknown.valueAt(point[k] + reach) - value),
              Math.abs(unknown.valueAt(point[k] - reach) - value));
      boolean fixed = unknown.isLinear() || (reach < 3 && !(reach < 0.1 && isFlatOnOneSide(k)));
      estimates.put(unknown, new Estimate(value, fixed ? doubt : Double.POSITIVE_INFINITY));
    }
    return estimates;
  }

  /** A bound that the steps only just keep within has a slope, and yet may lie anywhere beyond. */
  private boolean isFlatOnOneSide(int k) {
    double[] near = point.clone();
    double[] far = point.clone();
    for (int side : new int[] {-1, 1}) {
      near[k] = point[k] + 0.5 * side;
      far[k] = point[k] + side;
      if (Arrays.equals(model.predict(near), model.predict(far))
          && new Attempt(model, far, roughness).holds()) {
        return true;
      }
    }
    return false;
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
}
