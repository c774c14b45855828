package descent.moreoptimizers;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * Schedule-free AdamW
 *
 * A falling rate calms noise, but must know when the run will end. A mean need
 * not. z takes AdamW's steps with no momentum, and x, the model to keep, is the
 * mean of the zs. Gradients are taken between the two, at θ = β₁x + (1 − β₁)z.
 *
 *     z starts at θ
 *     t ← t + 1
 *     r ← max(r, η)
 *     w ← w + r²
 *     c = if w > 0 then r² / w else 0
 *     x = (θ − (1 − β₁)z) / β₁
 *     v ← β₂v + (1 − β₂)g²
 *     z ← z − η(g / (√(v / (1 − β₂ᵗ)) + ε) + λθ)
 *     θ ← β₁((1 − c)x + c·z) + (1 − β₁)z
 *
 * The line for x solves that blend for it, so x is never stored. Each z weighs
 * r², the largest rate so far squared, so a warm-up counts for little. c is the
 * new z's share of the total weight w: at a constant rate it is 1/t.
 */
public final class ScheduleFree implements Optimizer {
  private final double beta1;
  private final double beta2;
  private final double epsilon;
  private final double weightDecay;
  private final double[] z;
  private final double[] secondMoment; // v
  private double largestRate; // r
  private double totalWeight; // w
  private int t;

  public ScheduleFree(
      int dimension, double beta1, double beta2, double epsilon, double weightDecay) {
    this.beta1 = Require.between("beta1", beta1, 0, 1);
    this.beta2 = Require.decay("beta2", beta2);
    this.epsilon = Require.positive("epsilon", epsilon);
    this.weightDecay = Require.notNegative("weightDecay", weightDecay);
    this.z = new double[Require.atLeastOne("dimension", dimension)];
    this.secondMoment = new double[dimension];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    throw new UnsupportedOperationException("TODO");
  }
}
