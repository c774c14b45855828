package descent.deep;

import java.util.Random;

/*
 * Where the weights start
 *
 * A layer turns its inputs x into outputs h, with a function f such as tanh:
 *
 *     hⱼ = f(Σᵢ xᵢwᵢⱼ)        w[i][j] joins input i to output j
 *
 * If each layer halves the signal, twenty leave a millionth of it, and nothing
 * learns. If each doubles it, it explodes. Weights that are all alike are no
 * way out, as their units would then stay alike for ever.
 *
 * So draw each weight from random, as likely negative as positive, at a scale
 * that keeps the signal. For any x and any shape of layer, the mean of hⱼ² over
 * your draws must be the mean of xᵢ². Any distribution will do.
 *
 * For tanh the signal is small, so tanh(a) is close to a. ReLU is max(a, 0).
 * The mean square of a sum of independent terms, each with a mean of 0, is the
 * sum of their mean squares. random.nextGaussian() has a mean square of 1.
 */
public final class Initialisation {
  private Initialisation() {}

  public static double[][] forTanh(int inputs, int outputs, Random random) {
    throw new UnsupportedOperationException("TODO");
  }

  public static double[][] forRelu(int inputs, int outputs, Random random) {
    throw new UnsupportedOperationException("TODO");
  }
}
