package descent.constraints;

import descent.core.Objective;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.apache.commons.math3.util.MathArrays;

/*
 * The nearest point
 *
 * Often θ must stay in a set: weights within limits, or shares that add up to
 * 1. A gradient step may leave it. To "project" a point v is to find the point
 * of the set that is nearest to v. Do that for three sets:
 *
 *     box        lowⱼ ≤ xⱼ ≤ highⱼ for every j
 *     ball       ‖x − centre‖ ≤ radius, where ‖u‖ is the length √(u·u)
 *     simplex    every xⱼ ≥ 0, and Σⱼ xⱼ = 1
 *
 * At the nearest point, no move within the set brings you nearer. On the
 * simplex, a move takes a little from one entry and gives it to another.
 *
 * Then use projections to find the least loss within any convex set. minimize
 * gets a start inside it, its projection as nearest.apply(v), and a rate that
 * is safe for descent. It may call objective.gradient(x) steps times.
 *
 * Leave the arguments as they are. Any method will do, to 6 decimals.
 */
public final class Projection {
  private Projection() {}

  public static double[] box(double[] v, double[] low, double[] high) {
    double[] x = new double[v.length];
    for (int j = 0; j < v.length; j++) {
      x[j] = Math.min(Math.max(v[j], low[j]), high[j]); // no entry's limits involve another
    }
    return x;
  }

  public static double[] ball(double[] v, double[] centre, double radius) {
    double distance = MathArrays.distance(v, centre);
    double share = distance > radius ? radius / distance : 1;
    double[] x = new double[v.length];
    for (int j = 0; j < v.length; j++) {
      x[j] = centre[j] + share * (v[j] - centre[j]);
    }
    return x;
  }

  public static double[] simplex(double[] v) {
    // Entries that stay above 0 all lose the same cut, or moving weight between them would pay.
    // The largest few may add up to 1 at most, and the true cut is the least that sees to that.
    double[] rising = v.clone();
    Arrays.sort(rising);
    double sum = 0;
    double cut = Double.NEGATIVE_INFINITY;
    for (int few = 1; few <= v.length; few++) {
      sum += rising[v.length - few];
      cut = Math.max(cut, (sum - 1) / few);
    }
    double[] x = new double[v.length];
    for (int j = 0; j < v.length; j++) {
      x[j] = Math.max(v[j] - cut, 0);
    }
    return x;
  }

  public static double[] minimize(
      double[] start,
      Objective objective,
      UnaryOperator<double[]> nearest,
      double rate,
      int steps) {
    double[] theta = start;
    for (int t = 0; t < steps; t++) {
      double[] g = objective.gradient(theta);
      theta = nearest.apply(MathArrays.ebeSubtract(theta, MathArrays.scale(rate, g)));
    }
    return theta;
  }
}
