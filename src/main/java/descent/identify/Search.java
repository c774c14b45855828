package descent.identify;

import java.util.Arrays;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.exception.MathIllegalStateException;
import org.apache.commons.math3.fitting.leastsquares.LeastSquaresBuilder;
import org.apache.commons.math3.fitting.leastsquares.LevenbergMarquardtOptimizer;
import org.apache.commons.math3.stat.StatUtils;

/** Looks for the settings with which a model follows its log. Every third step is held back. */
final class Search {
  /** Most rules are ruled out by this many steps, at a small part of the cost. */
  private static final int FIRST_STEPS = 30;

  private static final int ITERATIONS = 40;

  /** Settings that act almost alike leave a long, bent valley to follow. */
  private static final int FINE_ITERATIONS = 400;

  private static final double NUDGE = 3e-5;

  /** The first fit asks only for this share of each step, which guides it from far away. */
  private static final double ROUGH = 0.003;

  private final Model model;
  private final double[] observed;
  private final int[] used;
  private final double[] roughErrors;

  private Search(Model model) {
    this.model = model;
    Changes steps = model.steps();
    observed = steps.observed();
    // A sign bounds the settings and does not fix them, so a held-back step may fall either way.
    boolean all = model.candidate().jumps() || model.candidate().cycles();
    used =
        IntStream.range(0, observed.length)
            .filter(i -> !Double.isNaN(observed[i]) && (all || steps.numbers()[i] % 3 != 2))
            .toArray();
    roughErrors = steps.errors().clone();
    Arrays.setAll(roughErrors, i -> roughErrors[i] + ROUGH * steps.sizes()[i] + steps.blurs()[i]);
  }

  /** Descends from so many of the best of the defaults and some random points, until one fits. */
  static Attempt afresh(Model model, int starts) {
    Search brief = new Search(briefly(model));
    Attempt best = null;
    for (double[] start : new Starts(brief.model, brief::roughness).best(starts)) {
      Attempt fit = brief.thenAll(start, model);
      if (fit.holds()) {
        return fit;
      }
      best = best == null || fit.roughness() < best.roughness() ? fit : best;
    }
    return best;
  }

  /** Descends from these settings. Those that it lacks begin at their usual values. */
  static Attempt near(Model model, Map<String, Double> values) {
    Search brief = new Search(briefly(model));
    return brief.thenAll(new Starts(brief.model, brief::roughness).near(values), model);
  }

  private static Model briefly(Model model) {
    Log log = model.log();
    return log.steps() <= FIRST_STEPS
        ? model
        : model.on(log.first(log.series().size(), FIRST_STEPS));
  }

  private Attempt thenAll(double[] start, Model whole) {
    Attempt fit = from(start);
    if (whole.log().steps() == model.log().steps()) {
      return fit;
    }
    Search all = new Search(whole);
    // A few steps leave some settings loose, so the start may still be the better point.
    return fit.holds()
        ? all.from(all.roughness(start) < all.roughness(fit.point()) ? start : fit.point())
        : new Attempt(whole, fit.point(), fit.roughness() + Attempt.HOPELESS);
  }

  private Attempt from(double[] start) {
    Attempt fit = at(descend(start, roughErrors));
    if (fit.roughness() > 0.3) {
      double[] scanned = new Starts(model, this::roughness).around(fit.point());
      fit = roughness(scanned) < 0.9 * fit.roughness() ? at(descend(scanned, roughErrors)) : fit;
    }
    return fit.roughness() < Attempt.HOPELESS ? refined(fit, start) : fit;
  }

  private Attempt at(double[] point) {
    return new Attempt(model, point, roughness(point));
  }

  /** The rough fit cannot see a tiny ε, and may have left it too small to have any slope. */
  private Attempt refined(Attempt rough, double[] start) {
    double[] errors = rough.errors();
    double[] nearer = misfit(start, errors) < misfit(rough.point(), errors) ? start : rough.point();
    double least = Double.POSITIVE_INFINITY;
    Attempt best = null;
    for (double floor : new double[] {-70, -23, -16, -9, -4}) {
      double[] point = raised(nearer, floor);
      if (floor == -70 || !Arrays.equals(point, nearer)) {
        Attempt fit = at(descend(point, errors));
        double misfit = misfit(fit.point(), errors);
        if (misfit < 30 * used.length && (best == null || 2 * misfit < least) && fit.holds()) {
          best = fit;
        } else if (best == null && floor > -20 && Math.abs(misfit - least) < 0.01 * least) {
          break;
        }
        least = Math.min(least, misfit);
      }
    }
    return best == null ? rough : best;
  }

  /** Returns a point at which no ε or the like is below a floor. */
  private double[] raised(double[] point, double floor) {
    double[] raised = point.clone();
    for (int k = 0; k < point.length; k++) {
      Unknown unknown = model.unknowns().get(k);
      raised[k] = unknown.isScale() && unknown.size() == 0 ? Math.max(point[k], floor) : point[k];
    }
    return raised;
  }

  private double misfit(double[] point, double[] errors) {
    return StatUtils.sumSq(residuals(point, errors));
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
      double off = (predicted[i] - observed[i]) / errors[i];
      double share = Math.abs(predicted[i] - observed[i]) * ROUGH / roughErrors[i];
      residuals[k] = Double.isFinite(off) ? off / Math.sqrt(1 + share) : 1e15;
    }
    return residuals;
  }

  private double[] descend(double[] start, double[] errors) {
    if (start.length == 0 || start.length > used.length) {
      return start;
    }
    boolean rough = Arrays.equals(errors, roughErrors);
    int most = rough ? ITERATIONS : FINE_ITERATIONS;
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
                  .checker((iteration, before, after) -> iteration >= most)
                  .maxIterations(2 * most)
                  .maxEvaluations(20 * most)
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
