package descent.optimizers;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * Nesterov's accelerated gradient
 *
 * Momentum is about to carry θ to θ − γv whatever the gradient says. So ask
 * for the gradient there instead, and brake before the overshoot, not after:
 *
 *     g = ∇J(θ − γv)
 *     v ← γv + ηg
 *     θ ← θ − v
 *
 * v starts at 0, so the first step is plain descent. objective.gradient takes
 * any point; build the whole look-ahead point before you ask.
 */
public final class Nesterov implements Optimizer {
  private final double gamma;
  private final double[] velocity;

  public Nesterov(int dimension, double gamma) {
    this.gamma = Require.decay("gamma", gamma);
    this.velocity = new double[Require.atLeastOne("dimension", dimension)];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] ahead = new double[theta.length];
    for (int j = 0; j < theta.length; j++) {
      ahead[j] = theta[j] - gamma * velocity[j];
    }
    double[] g = objective.gradient(ahead); // g = ∇J(θ − γv)
    for (int j = 0; j < theta.length; j++) {
      velocity[j] = gamma * velocity[j] + learningRate * g[j]; // v ← γv + ηg
      theta[j] -= velocity[j]; // θ ← θ − v
    }
  }
}
