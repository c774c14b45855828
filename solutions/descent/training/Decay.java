package descent.training;

import descent.core.Schedule;

/*
 * Decaying rates
 *
 * On single rows the gradient is noisy even at the minimum, so at a constant
 * rate θ never settles: it jitters on a "noise floor". Shrinking the rate
 * quiets it. With a first rate η, step t = 1, 2, … uses:
 *
 *     inverse root    ηₜ = η / √t
 *     inverse         ηₜ = η / t
 *
 * Both shrink slowly enough that the steps can still add up to any distance.
 * η/t is the quicker on a good bowl; η/√t is more forgiving of a poor η.
 *
 * A Schedule has one method, so you can return a lambda: (step, loss) -> …
 */
public final class Decay {
  private Decay() {}

  /** Returns the schedule η/√t. */
  public static Schedule inverseRoot(double firstRate) {
    return (step, loss) -> firstRate / Math.sqrt(step); // ηₜ = η / √t
  }

  /** Returns the schedule η/t. */
  public static Schedule inverse(double firstRate) {
    return (step, loss) -> firstRate / step; // ηₜ = η / t
  }
}
