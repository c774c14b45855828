package descent.optimizers;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * Adam
 *
 * Adam steers by a running mean of g, like momentum, and scales by a running
 * mean of g², like RMSProp. Both start at 0, so at step t their weights add up
 * to only 1 − βᵗ. Dividing by that removes the bias towards zero:
 *
 *     t ← t + 1
 *     m ← β₁m + (1 − β₁)g
 *     v ← β₂v + (1 − β₂)g²
 *     m̂ = m / (1 − β₁ᵗ)
 *     v̂ = v / (1 − β₂ᵗ)
 *     θ ← θ − ηm̂ / (√v̂ + ε)
 *
 * t counts calls of step, and is 1 in the first. The corrected m̂ and v̂ are
 * used and thrown away, never stored. Here ε sits outside the root.
 */
public final class Adam implements Optimizer {
  private final double beta1;
  private final double beta2;
  private final double epsilon;
  private final double[] firstMoment;
  private final double[] secondMoment;
  private int t;

  public Adam(int dimension, double beta1, double beta2, double epsilon) {
    this.beta1 = Require.decay("beta1", beta1);
    this.beta2 = Require.decay("beta2", beta2);
    this.epsilon = Require.positive("epsilon", epsilon);
    this.firstMoment = new double[Require.atLeastOne("dimension", dimension)];
    this.secondMoment = new double[dimension];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] g = objective.gradient(theta);
    t++;
    for (int j = 0; j < theta.length; j++) {
      // m ← β₁m + (1 − β₁)g
      firstMoment[j] = beta1 * firstMoment[j] + (1 - beta1) * g[j];
      // v ← β₂v + (1 − β₂)g²
      secondMoment[j] = beta2 * secondMoment[j] + (1 - beta2) * g[j] * g[j];
      // m̂ = m / (1 − β₁ᵗ)
      double mHat = firstMoment[j];
      // v̂ = v / (1 − β₂ᵗ)
      double vHat = secondMoment[j] / (1 - Math.pow(beta2, t));
      // θ ← θ − ηm̂ / (√v̂ + ε)
      theta[j] -= learningRate * mHat / (Math.sqrt(vHat) + epsilon);
    }
  }
}
