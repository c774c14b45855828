package descent.optimizers;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * RMSProp
 *
 * Adagrad never forgets a gradient, so its steps die away. Replace its sum by
 * a running mean E that keeps a fraction γ of the past:
 *
 *     E ← γE + (1 − γ)g²
 *     θ ← θ − ηg / √(E + ε)
 *
 * E starts at 0, and ε sits inside the root. √E is the recent root mean square
 * of g, so steps are about η long however steep the loss is. For that reason a
 * constant rate ends up circling the minimum instead of settling in it.
 */
public final class RmsProp implements Optimizer {
  private final double gamma;
  private final double epsilon;
  private final double[] meanSquare;

  public RmsProp(int dimension, double gamma, double epsilon) {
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
      // θ ← θ − ηg / √(E + ε)
      theta[j] -= learningRate * g[j] / Math.sqrt(meanSquare[j] + epsilon);
    }
  }
}
