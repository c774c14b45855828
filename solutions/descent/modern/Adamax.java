package descent.modern;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * Adamax
 *
 * Adam divides by the root of a mean of squares, which one spike barely raises.
 * After a quiet spell, that spike then moves θ by several times η. Adamax
 * divides by a slowly fading maximum of |g|, which jumps at once:
 *
 *     t ← t + 1
 *     m ← β₁m + (1 − β₁)g
 *     u ← max(β₂u, |g| + ε)
 *     m̂ = m / (1 − β₁ᵗ)
 *     θ ← θ − ηm̂ / u
 *
 * firstMoment is m, and fadingMax is u. A maximum is not biased towards its
 * start at 0, so u needs no correction.
 *
 * Put |g|ⁿ and an n-th root in place of Adam's square and root. As n grows, the
 * largest term drowns the rest, and this maximum is what remains.
 */
public final class Adamax implements Optimizer {
  private final double beta1;
  private final double beta2;
  private final double epsilon;
  private final double[] firstMoment;
  private final double[] fadingMax;
  private int t;

  public Adamax(int dimension, double beta1, double beta2, double epsilon) {
    this.beta1 = Require.decay("beta1", beta1);
    this.beta2 = Require.decay("beta2", beta2);
    this.epsilon = Require.positive("epsilon", epsilon);
    this.firstMoment = new double[Require.atLeastOne("dimension", dimension)];
    this.fadingMax = new double[dimension];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] g = objective.gradient(theta);
    t++;
    for (int j = 0; j < theta.length; j++) {
      // m ← β₁m + (1 − β₁)g
      firstMoment[j] = beta1 * firstMoment[j] + (1 - beta1) * g[j];
      // u ← max(β₂u, |g| + ε)
      fadingMax[j] = Math.max(beta2 * fadingMax[j], Math.abs(g[j]) + epsilon);
      // m̂ = m / (1 − β₁ᵗ)
      double mHat = firstMoment[j] / (1 - Math.pow(beta1, t));
      // θ ← θ − ηm̂ / u
      theta[j] -= learningRate * mHat / fadingMax[j];
    }
  }
}
