package descent.modern;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * AMSGrad
 *
 * Adam forgets a large gradient as v decays, and then takes long steps on the
 * small ones. If rare large gradients point one way and common small ones the
 * other, it goes the wrong way for ever. AMSGrad keeps the largest v so far:
 *
 *     t ← t + 1
 *     m ← β₁m + (1 − β₁)g
 *     v ← β₂v + (1 − β₂)g²
 *     u ← max(u, v)
 *     m̂ = m / (1 − β₁ᵗ)
 *     û = u / (1 − β₂ᵗ)
 *     θ ← θ − ηm̂ / (√û + ε)
 *
 * firstMoment is m, secondMoment is v, and largestSecond is u.
 *
 * The proof that Adam converges assumed that no parameter's divisor ever falls.
 * Taking the maximum is the least change that makes that true of v.
 */
public final class AmsGrad implements Optimizer {
  private final double beta1;
  private final double beta2;
  private final double epsilon;
  private final double[] firstMoment;
  private final double[] secondMoment;
  private final double[] largestSecond;
  private int t;

  public AmsGrad(int dimension, double beta1, double beta2, double epsilon) {
    this.beta1 = Require.decay("beta1", beta1);
    this.beta2 = Require.decay("beta2", beta2);
    this.epsilon = Require.positive("epsilon", epsilon);
    this.firstMoment = new double[Require.atLeastOne("dimension", dimension)];
    this.secondMoment = new double[dimension];
    this.largestSecond = new double[dimension];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    throw new UnsupportedOperationException("TODO");
  }
}
