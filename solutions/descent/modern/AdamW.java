package descent.modern;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * AdamW
 *
 * Large weights tend to overfit, so one pulls them towards 0. The old way adds
 * λθ to the gradient. But Adam then divides that pull by √v̂, so weights with
 * large gradients hardly feel it. AdamW keeps this "weight decay" apart:
 *
 *     t ← t + 1
 *     m ← β₁m + (1 − β₁)g
 *     v ← β₂v + (1 − β₂)g²
 *     m̂ = m / (1 − β₁ᵗ)
 *     v̂ = v / (1 − β₂ᵗ)
 *     θ ← θ − η(m̂ / (√v̂ + ε) + λθ)
 *
 * firstMoment is m, secondMoment is v, and weightDecay is λ. On the right of
 * the last line, θ is the value from before this step.
 *
 * That last term is a plain gradient step on λθ²/2, kept out of Adam's means.
 * You derive the exact step for this penalty in `prox`.
 */
public final class AdamW implements Optimizer {
  private final double beta1;
  private final double beta2;
  private final double epsilon;
  private final double weightDecay;
  private final double[] firstMoment;
  private final double[] secondMoment;
  private int t;

  public AdamW(int dimension, double beta1, double beta2, double epsilon, double weightDecay) {
    this.beta1 = Require.decay("beta1", beta1);
    this.beta2 = Require.decay("beta2", beta2);
    this.epsilon = Require.positive("epsilon", epsilon);
    this.weightDecay = Require.notNegative("weightDecay", weightDecay);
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
      double mHat = firstMoment[j] / (1 - Math.pow(beta1, t));
      // v̂ = v / (1 − β₂ᵗ)
      double vHat = secondMoment[j] / (1 - Math.pow(beta2, t));
      // θ ← θ − η(m̂ / (√v̂ + ε) + λθ)
      theta[j] -= learningRate * (mHat / (Math.sqrt(vHat) + epsilon) + weightDecay * theta[j]);
    }
  }
}
