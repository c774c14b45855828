package descent.pytorch;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * RMSProp, as PyTorch has it
 *
 * As in its Adagrad, PyTorch adds ε after taking the root:
 *
 *     E ← γE + (1 − γ)g²
 *     θ ← θ − ηg / (√E + ε)
 *
 * E starts at 0. PyTorch calls γ "alpha" and sets it to 0.99, not the usual
 * 0.9. Nothing corrects E's start at 0, so its first step is about 10η long.
 */
public final class TorchRmsProp implements Optimizer {
  private final double gamma;
  private final double epsilon;
  private final double[] meanSquare;

  public TorchRmsProp(int dimension, double gamma, double epsilon) {
    this.gamma = Require.decay("gamma", gamma);
    this.epsilon = Require.positive("epsilon", epsilon);
    this.meanSquare = new double[Require.atLeastOne("dimension", dimension)];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] g = objective.gradient(theta);
    for (int j = 0; j < theta.length; j++) {
      // E ← γE + (1 − γ)g²
      meanSquare[j] = gamma * meanSquare[j] + (1 - gamma) * g[j] * g[j];
      // θ ← θ − ηg / (√E + ε)
      theta[j] -= learningRate * g[j] / (Math.sqrt(meanSquare[j]) + epsilon);
    }
  }
}
