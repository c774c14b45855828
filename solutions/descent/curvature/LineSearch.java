package descent.curvature;

import static descent.core.Vectors.dot;

import descent.core.Objective;

/*
 * Backtracking line search
 *
 * Why guess a rate, when you can try it? Along a direction d that leads
 * downhill, the slope g·d is negative, and promises a fall of η·|g·d|. Accept a
 * rate that delivers at least a share c of that (Armijo's condition):
 *
 *     J(θ + ηd) ≤ J(θ) + cη(g·d)
 *
 * Try the first rate, then half of it, then a quarter, and so on. Return the
 * first that passes, or 0 if 50 tries all fail. A loss of NaN does not pass.
 *
 * Any fall at all would not be enough: θ could hop across a valley, gaining
 * less each time. With this, descent needs no tuning and no knowledge of the
 * curvature. Leave θ and d as they are. The caller takes the step.
 *
 * The bound is the tangent line, flattened by c. A smooth loss starts out along
 * its tangent, so a short enough step always passes. `wolfe` goes further.
 */
public final class LineSearch {
  private LineSearch() {}

  /** Returns the rate to take from theta along the direction. */
  public static double backtrack(
      double[] theta, Objective objective, double[] direction, double firstRate, double c) {
    double here = objective.value(theta);
    double slope = dot(objective.gradient(theta), direction); // g·d = the slope along d
    double[] there = new double[theta.length];
    double rate = firstRate;
    for (int tries = 0; tries < 50; tries++) {
      for (int j = 0; j < theta.length; j++) {
        there[j] = theta[j] + rate * direction[j];
      }
      // J(θ + ηd) ≤ J(θ) + cη(g·d)
      if (objective.value(there) <= here + c * rate * slope) {
        return rate;
      }
      rate /= 2; // η ← η / 2
    }
    return 0;
  }
}
