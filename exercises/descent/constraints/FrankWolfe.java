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
    throw new UnsupportedOperationException("TODO");
  }

  public static double gap(double[] theta, double[] g, double radius) {
    throw new UnsupportedOperationException("TODO");
  }

  public static double[] minimize(
      Objective objective, int dimension, double radius, double tolerance) {
    throw new UnsupportedOperationException("TODO");
  }
}
