package descent.checks.support;

import static descent.core.Vectors.dot;

import descent.core.Objective;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Counts an optimizer's calls of an objective, and stops it when there have been too many. */
public final class Work implements Objective {
  public static final int BUDGET = 1000;

  /** What is counted for a target that was not reached. */
  public static final int MISSED = 2 * BUDGET;

  private final Objective objective;
  private final int most;
  private int calls;

  /** It is an error, so that code which catches exceptions lets it through. */
  private static final class Spent extends Error {
    private static final long serialVersionUID = 1;
  }

  private Work(Objective objective, int most) {
    this.objective = objective;
    this.most = most;
  }

  /**
   * Returns the calls that it takes to bring θ to the goal, or {@link #MISSED} if over the most.
   */
  public static int toReach(
      Predicate<double[]> goal,
      double[] theta,
      Objective objective,
      BiConsumer<double[], Objective> step,
      int most) {
    Work work = new Work(objective, most);
    try {
      for (int steps = 0; steps < most && work.calls <= most; steps++) {
        step.accept(theta, work);
        if (goal.test(theta) && work.calls <= most) {
          return Math.max(1, work.calls);
        } else if (!Double.isFinite(dot(theta, theta))) {
          break;
        }
      }
      return MISSED;
    } catch (Spent e) {
      return MISSED;
    }
  }

  @Override
  public double value(double[] theta) {
    count();
    return objective.value(theta);
  }

  @Override
  public double[] gradient(double[] theta) {
    count();
    return objective.gradient(theta);
  }

  private void count() {
    if (++calls > most) {
      throw new Spent();
    }
  }
}
