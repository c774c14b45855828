package descent.optimizers;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * Adadelta
 *
 * RMSProp's g/√E has no units, so η alone must know how large θ is. Adadelta
 * takes that scale from its own recent updates d, kept as a running mean U:
 *
 *     E ← γE + (1 − γ)g²
 *     d = g √(U + ε) / √(E + ε)
 *     U ← γU + (1 − γ)d²
 *     θ ← θ − ηd
 *
 * E and U start at 0. The order matters: d uses this step's E but the last
 * step's U, and the ε beside U is all that gets the first step moving. The
 * original has no rate, which is η = 1; η scales the step and stays out of U.
 */
public final class Adadelta implements Optimizer {
  private final double gamma;
  private final double epsilon;
  private final double[] meanSquare;
  private final double[] meanSquareUpdate;

  public Adadelta(int dimension, double gamma, double epsilon) {
    this.gamma = Require.decay("gamma", gamma);
    this.epsilon = Require.positive("epsilon", epsilon);
    this.meanSquare = new double[Require.atLeastOne("dimension", dimension)];
    this.meanSquareUpdate = new double[dimension];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] g = objective.gradient(theta);
    for (int j = 0; j < theta.length; j++) {
      // E ← γE + (1 − γ)g²
      meanSquare[j] = gamma * meanSquare[j] + (1 - gamma) * g[j] * g[j];
      // d = g √(U + ε) / √(E + ε)
      double d = g[j] * Math.sqrt(meanSquareUpdate[j] + epsilon);
      d /= Math.sqrt(meanSquare[j] + epsilon);
      // U ← γU + (1 − γ)d²
      meanSquareUpdate[j] = gamma * meanSquareUpdate[j] + (1 - gamma) * d * d;
      // θ ← θ − ηd
      theta[j] -= learningRate * d;
    }
  }
}
