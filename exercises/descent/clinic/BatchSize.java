package descent.clinic;

import static descent.core.Vectors.dot;

import org.apache.commons.math3.util.MathArrays;

/*
 * Choosing a batch
 *
 * A batch's gradient g is the mean over B rows, drawn at random with
 * replacement. It is G, the mean over all the rows, plus an error. The "noise
 * scale" S is the B, whole or not, at which the mean of ‖g − G‖² would equal
 * ‖G‖². Far below S, a batch twice as large does twice the good. Far above, it
 * is wasted. Find S from gradients[i], the gradient of row i.
 *
 * Now take a bowl that curves by L in every direction, and has the same S
 * everywhere. Its loss is ‖G‖² / 2L, and a step at the rate η gives:
 *
 *     new loss = loss − η(G·g) + ½Lη²‖g‖²
 *
 * bestRate returns the η that makes this least on average, to 6 decimals.
 *
 * plan must bring the average loss down to target times the first. Its batch
 * times its steps may be at most rows, and there are always enough. Take as few
 * steps as you can: at most a tenth and one step more than the fewest.
 */
public final class BatchSize {
  private BatchSize() {}

  /** So many steps, each on a new batch of this size, and all at one rate. */
  public record Plan(int batch, double rate, int steps) {}

  public static double noiseScale(double[][] gradients) {
    throw new UnsupportedOperationException("TODO");
  }

  public static double bestRate(double noiseScale, int batch, double l) {
    throw new UnsupportedOperationException("TODO");
  }

  public static Plan plan(double[][] gradients, double l, double target, int rows) {
    throw new UnsupportedOperationException("TODO");
  }
}
