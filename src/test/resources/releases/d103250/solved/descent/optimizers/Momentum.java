package descent.optimizers;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * Momentum
 *
 * In a narrow valley, plain descent bounces between the walls and creeps along
 * the floor. Give θ a velocity v that keeps a fraction γ ("gamma") of itself
 * at each step: the bounces cancel, and the steady push adds up.
 *
 *     v ← γv + ηg
 *     θ ← θ − v
 *
 * Each parameter has its own v, which starts at 0. On a constant slope the
 * steps grow to ηg/(1 − γ): ten times plain descent's at the usual γ = 0.9.
 */
public final class Momentum implements Optimizer {
  private final double gamma;
  private final double[] velocity;

  public Momentum(int dimension, double gamma) {
    this.gamma = Require.decay("gamma", gamma);
    this.velocity = new double[Require.atLeastOne("dimension", dimension)];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] g = objective.gradient(theta);
    for (int j = 0; j < theta.length; j++) {
      velocity[j] = gamma * velocity[j] + learningRate * g[j]; // v ← γv + ηg
      theta[j] -= velocity[j]; // θ ← θ − v
    }
  }
}
