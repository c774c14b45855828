package descent.identify;

import descent.rules.Operator;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.exception.MathIllegalStateException;
import org.apache.commons.math3.fitting.leastsquares.LeastSquaresBuilder;
import org.apache.commons.math3.fitting.leastsquares.LevenbergMarquardtOptimizer;

/** Looks for the settings with which a model follows its log. Every third step is held back. */
final class Search {
  private static final int DRAWS = 30;
  private static final int DRAWS_FOR_A_SIGN = 4000;
  private static final int ITERATIONS = 40;
  private static final double NUDGE = 3e-5;

  /** The first fit asks only for this share of each step, which guides it from far away. */
  private static final double ROUGH = 0.003;

  private final Model model;
  private final int[] used;
  private final double[] roughErrors;
  private final boolean jumps;
  private final Random random = new Random(1);

  Search(Model model) {
    this.model = model;
    // A sign bounds the settings and does not fix them, so a held-back step may fall either way.
    jumps = model.dialect().facts().rule().parts().anyMatch(part -> part.is(Operator.SIGN));
    int[] steps = model.stepNumbers();
    used =
        IntStream.range(0, steps.length)
            .filter(i -> !Double.isNaN(model.observed()[i]) && (jumps || steps[i] % 3 != 2))
            .toArray();
    double[] sizes = model.sizes();
    roughErrors = model.printingErrors();
    Arrays.setAll(roughErrors, i -> roughErrors[i] + ROUGH * sizes[i]);
  }

  /** Descends from so many of the best of some random points, until one fits. */
  Attempt run(int starts) {
    Attempt best = null;
    for (double[] start : starts(starts)) {
      Attempt fit = from(start);
      if (fit.holds()) {
        return fit;
      }
      best = best == null || fit.roughness() < best.roughness() ? fit : best;
    }
    return best;
  }

  /** Descends from another fit's settings, as a relative of one rule may do just as well. */
  Attempt near(Attempt other) {
    return near(other, unknown -> unknown.draw(random));
  }

  /** Does the same, with the settings that the other fit lacks at their usual values. */
  Attempt nearAndUsual(Attempt other) {
    return near(
        other,
        unknown ->
            model.dialect().facts().settings().stream()
                .filter(setting -> setting.name().equals(unknown.name()))
                .map(setting -> unknown.pointOf(setting.usual()))
                .filter(Double::isFinite)
                .findFirst()
                .orElseGet(() -> unknown.draw(random)));
  }

  private Attempt near(Attempt other, ToDoubleFunction<Unknown> otherwise) {
    List<String> names = other.model().unknowns().stream().map(Unknown::name).toList();
    return from(
        model.unknowns().stream()
            .mapToDouble(
                unknown ->
                    names.contains(unknown.name())
                        ? other.point()[names.indexOf(unknown.name())]
                        : otherwise.applyAsDouble(unknown))
            .toArray());
  }

  private Attempt from(double[] start) {
    double[] rough = descend(start, roughErrors);
    Attempt fit = new Attempt(model, rough, roughness(rough));
    return fit.roughness() < 2 ? refined(fit) : fit;
  }

  /** The rough fit cannot see a tiny ε, and may have left it too small to have any slope. */
  private Attempt refined(Attempt rough) {
    for (double least : new double[] {-70, -23, -16, -9, -4}) {
      double[] point = rough.point().clone();
      Arrays.setAll(
          point,
          k ->
              model.unknowns().get(k).isScale() && model.unknowns().get(k).size() == 0
                  ? Math.max(point[k], least)
                  : point[k]);
      if (least == -70 || !Arrays.equals(point, rough.point())) {
        Attempt fit =
            new Attempt(model, descend(point, model.errors(rough.point())), rough.roughness());
        if (fit.holds()) {
          return fit;
        }
      }
    }
    return rough;
  }

  private List<double[]> starts(int count) {
    TreeMap<Double, double[]> byRoughness = new TreeMap<>();
    for (int draw = 0; draw < (jumps ? DRAWS_FOR_A_SIGN : 20 * count + DRAWS); draw++) {
      double[] point =
          model.unknowns().stream().mapToDouble(unknown -> unknown.draw(random)).toArray();
      // Later draws search ever nearer to the best so far.
      if (draw >= DRAWS && draw % 2 == 0) {
        double[] best = byRoughness.firstEntry().getValue();
        double reach = Math.pow(10, random.nextDouble(-2, 0.3));
        Arrays.setAll(
            point,
            k ->
                best[k]
                    + (jumps
                        ? reach * random.nextGaussian()
                        : random.nextBoolean() ? 0 : point[k] - best[k]));
      }
      if (!model.log().hasRates()) {
        point[0] += logOfTheMissingFactor(point);
      }
      byRoughness.put(roughness(point), point);
    }
    return byRoughness.values().stream().limit(count).toList();
  }

  /** Most rules' steps are in proportion to the rate, so a typical ratio corrects a guess at it. */
  private double logOfTheMissingFactor(double[] point) {
    double[] predicted = model.predict(point);
    double[] ratios =
        Arrays.stream(used)
            .mapToDouble(i -> Math.abs(model.observed()[i] / predicted[i]))
            .filter(ratio -> ratio > 0 && Double.isFinite(ratio))
            .sorted()
            .toArray();
    return ratios.length == 0 ? 0 : Math.log(ratios[ratios.length / 2]);
  }

  private double roughness(double[] point) {
    double sum = 0;
    for (double residual : residuals(point, roughErrors)) {
      sum += Math.abs(residual);
    }
    return sum / used.length;
  }

  /** A miss larger than its step counts only by its root, so that no one step rules the fit. */
  private double[] residuals(double[] point, double[] errors) {
    double[] predicted = model.predict(point);
    double[] residuals = new double[used.length];
    for (int k = 0; k < used.length; k++) {
      int i = used[k];
      double off = (predicted[i] - model.observed()[i]) / errors[i];
      double share = Math.abs(predicted[i] - model.observed()[i]) * ROUGH / roughErrors[i];
      residuals[k] = Double.isFinite(off) ? off / Math.sqrt(1 + share) : 1e15;
    }
    return residuals;
  }

  private double[] descend(double[] start, double[] errors) {
    if (start.length == 0 || start.length > used.length) {
      return start;
    }
    boolean rough = Arrays.equals(errors, roughErrors);
    try {
      return new LevenbergMarquardtOptimizer()
          .withInitialStepBoundFactor(1)
          .withCostRelativeTolerance(rough ? 2e-3 : 1e-4)
          .withParameterRelativeTolerance(1e-15)
          .optimize(
              new LeastSquaresBuilder()
                  .start(start)
                  .target(new double[used.length])
                  .model(
                      point -> residuals(point, errors),
                      point -> slopes(at -> residuals(at, errors), point, !rough))
                  .lazyEvaluation(true)
                  .checker((iteration, before, after) -> iteration >= ITERATIONS)
                  .maxIterations(2 * ITERATIONS)
                  .maxEvaluations(20 * ITERATIONS)
                  .build())
          .getPoint()
          .toArray();
    } catch (MathIllegalStateException e) {
      return start;
    }
  }

  /** Returns each result's slope along each coordinate. Central differences are the more exact. */
  static double[][] slopes(UnaryOperator<double[]> function, double[] point, boolean central) {
    double[] here = function.apply(point);
    double[][] slopes = new double[here.length][point.length];
    for (int k = 0; k < point.length; k++) {
      double[] moved = point.clone();
      moved[k] += NUDGE;
      double[] ahead = function.apply(moved);
      moved[k] -= 2 * NUDGE;
      double[] behind = central ? function.apply(moved) : here;
      for (int i = 0; i < here.length; i++) {
        slopes[i][k] = (ahead[i] - behind[i]) / (central ? 2 * NUDGE : NUDGE);
      }
    }
    return slopes;
  }
}
