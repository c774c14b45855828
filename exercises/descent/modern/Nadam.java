package descent.modern;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * NAdam
 *
 * Nesterov's look-ahead, for Adam: m̂ mixes in g once more, so a turn is felt
 * sooner. The momentum μ warms up from β₁/2, at a pace ψ (momentumDecay), and ν
 * is the next step's μ. w (weight) takes the place of Adam's 1 − β₁ᵗ.
 *
 *     t ← t + 1
 *     μ = β₁(1 − 0.96^(tψ) / 2)
 *     ν = β₁(1 − 0.96^((t + 1)ψ) / 2)
 *     w ← μw + 1 − μ
 *     m ← β₁m + (1 − β₁)g
 *     v ← β₂v + (1 − β₂)g²
 *     m̂ = νm / (νw + 1 − ν) + (1 − μ)g / w
 *     v̂ = v / (1 − β₂ᵗ)
 *     θ ← θ − ηm̂ / (√v̂ + ε)
 *
 * firstMoment is m and secondMoment is v. w starts at 0, and is one number. m̂
 * is a guess at the next m, with each of its two parts corrected for the start
 * at 0.
 */
public final class Nadam implements Optimizer {
  private final double beta1;
  private final double beta2;
  private final double epsilon;
  private final double momentumDecay;
  private final double[] firstMoment;
  private final double[] secondMoment;
  private double weight;
  private int t;

  public Nadam(int dimension, double beta1, double beta2, double epsilon, double momentumDecay) {
    this.beta1 = Require.decay("beta1", beta1);
    this.beta2 = Require.decay("beta2", beta2);
    this.epsilon = Require.positive("epsilon", epsilon);
    this.momentumDecay = Require.notNegative("momentumDecay", momentumDecay);
    this.firstMoment = new double[Require.atLeastOne("dimension", dimension)];
    this.secondMoment = new double[dimension];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    throw new UnsupportedOperationException("TODO");
  }
}
