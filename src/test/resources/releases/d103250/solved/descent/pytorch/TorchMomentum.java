package descent.pytorch;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * Momentum, as PyTorch has it
 *
 * Libraries spell the textbook rules in their own ways, and the experiment at
 * the end of this course was run with PyTorch's. Its momentum keeps a buffer b
 * of plain gradients, and applies the rate afterwards:
 *
 *     b ← μb + g
 *     θ ← θ − ηb
 *
 * b starts at 0, and μ ("mu") is the textbook's γ. At a constant rate, ηb is
 * the textbook's velocity and the two agree. When the rate changes, this form
 * rescales the whole step at once, where the textbook's takes a while.
 */
public final class TorchMomentum implements Optimizer {
  private final double mu;
  private final double[] buffer;

  public TorchMomentum(int dimension, double mu) {
    this.mu = Require.decay("mu", mu);
    this.buffer = new double[Require.atLeastOne("dimension", dimension)];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] g = objective.gradient(theta);
    for (int j = 0; j < theta.length; j++) {
      buffer[j] = mu * buffer[j] + g[j]; // b ← μb + g
      theta[j] -= learningRate * buffer[j]; // θ ← θ − ηb
    }
  }
}
