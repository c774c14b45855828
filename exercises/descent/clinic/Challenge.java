package descent.clinic;

import descent.core.Objective;
import descent.core.Optimizer;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/*
 * The challenge
 *
 * Write an optimizer that needs no tuning. It meets 24 problems, drawn from the
 * seed, and is told nothing of them. They have narrow valleys, bent ones and
 * kinks, in 8 parameters. The loss and θ are in any units, from 1/100 to 100
 * times the usual. A third answer every call from a new random batch of rows.
 *
 * step(theta, objective, rate) moves theta in place. It is called until the
 * true loss there reaches a target. The rate is always 1, so choose your own.
 * Each call of objective.value or objective.gradient is one piece of work, and
 * a problem allows 1,000. You may ask about any point. The least loss is
 * unknown.
 *
 * Descent, momentum and Adam run too, each tuned for every single problem. Your
 * "pace" is the best one's work over yours, as a geometric mean, in which a miss
 * counts as 2,000. To pass, reach 20 targets at a pace of at least 0.3. No
 * textbook method does that at its defaults. Then see how high you can go.
 */
public final class Challenge {
  private Challenge() {}

  /** Returns a new optimizer, for one run. Its class may be one of your own, inside this one. */
  public static Optimizer optimizer(int dimension) {
    throw new UnsupportedOperationException("TODO");
  }
}
