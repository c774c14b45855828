package descent.clinic;

import org.apache.commons.math3.stat.StatUtils;

/*
 * What ails this run?
 *
 * Descent on a bowl has gone badly, for one reason, and you have only its
 * curves. For each of 100 steps they give the loss before it, the loss on
 * held-out rows, and the fall η‖g‖² that its gradient promised. The units and
 * the least loss are unknown. L is the bowl's steepest curvature.
 *
 *     RATE_TOO_HIGH     ηL is over 2.1. In a healthy run it is 0.5 to 1.5
 *     RATE_TOO_LOW      ηL is under 0.003
 *     NOISE             g has a random error, as from a small batch
 *     CONDITIONING      half of the directions curve by only L/1000 or less
 *     OVERFITTING       what is learned last is true of the training rows alone
 *     WRONG_GRADIENT    g leads to a point that is lower, but not the bottom
 *
 * Along a curvature λ, a true gradient's step delivers 1 − ηλ/2 of its promise.
 * Work out what each ailment does to the curves, or look: a failed check shows
 * them. Name every plain case, and 9 in 10 of each kind of random one.
 */
public final class Triage {
  private Triage() {}

  /** The ways in which a run goes wrong. */
  public enum Ailment {
    RATE_TOO_HIGH,
    RATE_TOO_LOW,
    NOISE,
    CONDITIONING,
    OVERFITTING,
    WRONG_GRADIENT
  }

  public static Ailment diagnose(double[] loss, double[] heldOut, double[] promised) {
    throw new UnsupportedOperationException("TODO");
  }
}
