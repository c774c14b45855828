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
    throw new UnsupportedOperationException("TODO");
  }

  public static double[] ball(double[] v, double[] centre, double radius) {
    throw new UnsupportedOperationException("TODO");
  }

  public static double[] simplex(double[] v) {
    throw new UnsupportedOperationException("TODO");
  }

  public static double[] minimize(
      double[] start,
      Objective objective,
      UnaryOperator<double[]> nearest,
      double rate,
      int steps) {
    throw new UnsupportedOperationException("TODO");
  }
}
