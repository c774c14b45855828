package descent.optimizers;

import descent.core.Objective;
import descent.core.Optimizer;

/*
 * Gradient descent
 *
 * The gradient g points uphill, so step the other way. The learning rate η
 * ("eta") says how far. For each parameter:
 *
 *     θ ← θ − ηg
 *
 * If the loss curves by at most L, every η below 2/L lowers it. Above that,
 * each step overshoots by more than it gains, and θ flies off. The rule is
 * called SGD, for "stochastic", when g comes from a random batch.
 *
 * objective.gradient(theta) returns g. Ask for it before you move anything,
 * and change the entries of theta itself: the caller holds that array.
 */
public final class Sgd implements Optimizer {
  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] g = objective.gradient(theta);
    for (int j = 0; j < theta.length; j++) {
      theta[j] -= learningRate * g[j]; // θ ← θ − ηg
    }
  }
}
