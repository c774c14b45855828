package descent.pytorch;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * Nesterov, as PyTorch has it
 *
 * A library is handed the gradient at θ, and cannot ask for it anywhere else.
 * So PyTorch lets θ be Nesterov's look-ahead point, and rewrites the rule to
 * go from one look-ahead point to the next:
 *
 *     b ← μb + g
 *     θ ← θ − η(g + μb)
 *
 * g is the gradient at θ itself. b starts at 0, and the second line uses the
 * b that the first has just made.
 */
public final class TorchNesterov implements Optimizer {
  private final double mu;
  private final double[] buffer;

  public TorchNesterov(int dimension, double mu) {
    this.mu = Require.decay("mu", mu);
    this.buffer = new double[Require.atLeastOne("dimension", dimension)];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] g = objective.gradient(theta);
    for (int j = 0; j < theta.length; j++) {
      buffer[j] = mu * buffer[j] + g[j]; // b ← μb + g
      theta[j] -= learningRate * (g[j] + mu * buffer[j]); // θ ← θ − η(g + μb)
    }
  }
}
