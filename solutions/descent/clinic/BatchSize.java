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
    double[] mean = new double[gradients[0].length];
    for (double[] row : gradients) {
      for (int j = 0; j < mean.length; j++) {
        mean[j] += row[j] / gradients.length;
      }
    }
    double spread = 0;
    for (double[] row : gradients) {
      spread += Math.pow(MathArrays.distance(row, mean), 2) / gradients.length;
    }
    // The mean of B independent errors has 1/B of their mean square.
    return spread / dot(mean, mean);
  }

  public static double bestRate(double noiseScale, int batch, double l) {
    // On average G·g is ‖G‖², and ‖g‖² is ‖G‖²(1 + S/B). That leaves a parabola in η.
    return 1 / (l * (1 + noiseScale / batch));
  }

  public static Plan plan(double[][] gradients, double l, double target, int rows) {
    double noise = noiseScale(gradients);
    for (int steps = 1; ; steps++) {
      int batch = rows / steps;
      // At the best rate, each step leaves S / (S + B) of the loss.
      if (Math.pow(noise / (noise + batch), steps) <= target) {
        return new Plan(batch, bestRate(noise, batch, l), steps);
      }
    }
  }
}
