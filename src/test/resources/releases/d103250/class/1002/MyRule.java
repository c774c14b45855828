package descent.extra;

import descent.core.Objective;
import descent.core.Optimizer;

/*
 * Steps of one size
 *
 * Keep a running mean of the gradient, and use only its sign. Every parameter
 * then moves by the same amount, however steep its slope is.
 *
 * For each parameter θ, with its gradient g and the learning rate η:
 *
 *     m ← βm + (1 − β)g
 *     θ ← θ − η·sign(m)
 *
 * m: 0 at first, and kept from step to step.
 */
public final class MyRule implements Optimizer {
  private final double beta;
  private final double[] m;

  public MyRule(int dimension, double beta) {
    this.beta = beta;
    this.m = new double[dimension];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] gradient = objective.gradient(theta);
    for (int j = 0; j < theta.length; j++) {
      double g = gradient[j];
      double eta = learningRate;
      // m ← βm + (1 − β)g
      m[j] = beta * m[j] + (1.0 - beta) * g;
      // θ ← θ − η·sign(m)
      theta[j] = theta[j] - eta * Math.signum(m[j]);
    }
  }
}
