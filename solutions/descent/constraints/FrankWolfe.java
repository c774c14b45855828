package descent.constraints;

import static descent.core.Vectors.dot;

import descent.core.Objective;

/*
 * Frank and Wolfe's method
 *
 * Projecting can cost more than the step. But a flat, tilted loss is easy to
 * minimise over the "ball" Σⱼ|θⱼ| ≤ radius, which is a diamond. And a convex
 * loss J never dips below its tangent plane at θ, where its gradient is g:
 *
 *     J(s) ≥ J(θ) + g·(s − θ)        for every s
 *
 * corner returns a point s of the ball at which that plane is lowest. gap
 * returns the most that J(θ) can be above the ball's least loss, for all that
 * the plane shows. So a small gap proves that θ is good, with no sight of the
 * answer, and a method that has one knows when to stop.
 *
 * minimize returns a point of the ball whose gap is at most the tolerance. It
 * may make 50,000 calls of objective.gradient(θ) and objective.value(θ). You
 * need no projection: whoever moves only part of the way towards a corner stays
 * inside. How far is up to you.
 */
public final class FrankWolfe {
  private FrankWolfe() {}

  public static double[] corner(double[] g, double radius) {
    // The radius is a budget, and is best spent all on the entry that pays most.
    int steepest = 0;
    for (int j = 1; j < g.length; j++) {
      if (Math.abs(g[j]) > Math.abs(g[steepest])) {
        steepest = j;
      }
    }
    double[] s = new double[g.length];
    s[steepest] = -radius * Math.signum(g[steepest]);
    return s;
  }

  public static double gap(double[] theta, double[] g, double radius) {
    return dot(g, theta)
        - dot(g, corner(g, radius)); // how far the plane falls, from θ to its lowest
  }

  public static double[] minimize(
      Objective objective, int dimension, double radius, double tolerance) {
    double[] theta = new double[dimension];
    double[] g = objective.gradient(theta);
    for (int k = 0; gap(theta, g, radius) > tolerance; k++) {
      double[] s = corner(g, radius);
      // The shares shrink, so θ settles. Their sum has no limit, so θ can still get anywhere.
      double share = 2.0 / (k + 2);
      for (int j = 0; j < dimension; j++) {
        theta[j] += share * (s[j] - theta[j]);
      }
      g = objective.gradient(theta);
    }
    return theta;
  }
}
