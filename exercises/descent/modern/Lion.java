package descent.modern;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * Lion
 *
 * Adam keeps two numbers for each parameter, to make its steps about η long.
 * Lion keeps one, and uses only a sign, so before decay each moves by η or not
 * at all. For a large model that halves the optimizer's memory.
 *
 *     c = β₁m + (1 − β₁)g
 *     m ← β₂m + (1 − β₂)g
 *     θ ← θ − η(sign(c) + λθ)
 *
 * momentum is m, and weightDecay is λ. c is made from the old m, and is not
 * kept. sign(c) is 1, −1, or 0 for 0. The steps never shrink, so Lion settles
 * only if the rate does.
 *
 * A computer search among programs found this rule. If no entry may move more
 * than η, the sign gives the step that gains most: a corner, as in `frank-
 * wolfe`.
 */
public final class Lion implements Optimizer {
  private final double beta1;
  private final double beta2;
  private final double weightDecay;
  private final double[] momentum;

  public Lion(int dimension, double beta1, double beta2, double weightDecay) {
    this.beta1 = Require.decay("beta1", beta1);
    this.beta2 = Require.decay("beta2", beta2);
    this.weightDecay = Require.notNegative("weightDecay", weightDecay);
    this.momentum = new double[Require.atLeastOne("dimension", dimension)];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    throw new UnsupportedOperationException("TODO");
  }
}
