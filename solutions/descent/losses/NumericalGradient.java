package descent.losses;

import java.util.function.ToDoubleFunction;

/*
 * Gradients without calculus
 *
 * A slope is a rise over a run, so you can measure one: nudge parameter j by a
 * small h, leave the others be, and see how the loss changes. Writing θ + heⱼ
 * for the nudged θ:
 *
 *     forward    gⱼ = (J(θ + heⱼ) − J(θ)) / h
 *     central    gⱼ = (J(θ + heⱼ) − J(θ − heⱼ)) / 2h
 *
 * The forward error is proportional to h, and the central one to h². Both cost
 * a loss for every parameter: too slow to train with, but the usual way to
 * test a gradient that you derived by hand.
 *
 * loss.applyAsDouble(point) gives J. Leave theta exactly as you found it, and
 * mind that adding h and taking it off again does not, because of rounding.
 */
public final class NumericalGradient {
  private NumericalGradient() {}

  /** Returns the forward differences. */
  public static double[] forward(ToDoubleFunction<double[]> loss, double[] theta, double h) {
    double here = loss.applyAsDouble(theta);
    double[] gradient = new double[theta.length];
    for (int j = 0; j < theta.length; j++) {
      double ahead = loss.applyAsDouble(nudged(theta, j, h));
      gradient[j] = (ahead - here) / h; // gⱼ = (J(θ + heⱼ) − J(θ)) / h
    }
    return gradient;
  }

  /** Returns the central differences. */
  public static double[] central(ToDoubleFunction<double[]> loss, double[] theta, double h) {
    double[] gradient = new double[theta.length];
    for (int j = 0; j < theta.length; j++) {
      double ahead = loss.applyAsDouble(nudged(theta, j, h));
      double behind = loss.applyAsDouble(nudged(theta, j, -h));
      gradient[j] = (ahead - behind) / (2 * h); // gⱼ = (J(θ + heⱼ) − J(θ − heⱼ)) / 2h
    }
    return gradient;
  }

  private static double[] nudged(double[] theta, int j, double by) {
    double[] copy = theta.clone();
    copy[j] += by;
    return copy;
  }
}
