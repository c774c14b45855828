package descent.optimizers;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * Adagrad
 *
 * One rate rarely suits all parameters: a feature seen in every row needs
 * small steps, and a rare one needs large ones. Adagrad divides each
 * parameter's rate by the size of all the gradients that it has seen:
 *
 *     G ← G + g²
 *     θ ← θ − ηg / √(G + ε)
 *
 * G starts at 0, and includes this step's gradient. The small ε ("epsilon")
 * keeps 0/0 away; in this form it sits inside the root.
 *
 * G only grows, so the rates only shrink, and a long run can stall.
 */
public final class Adagrad implements Optimizer {
  private final double epsilon;
  private final double[] sumOfSquares;

  public Adagrad(int dimension, double epsilon) {
    this.epsilon = Require.positive("epsilon", epsilon);
    this.sumOfSquares = new double[Require.atLeastOne("dimension", dimension)];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] g = objective.gradient(theta);
    for (int j = 0; j < theta.length; j++) {
      // G ← G + g²
      sumOfSquares[j] += g[j] * g[j];
      // θ ← θ − ηg / √(G + ε)
      theta[j] -= learningRate * g[j] / Math.sqrt(sumOfSquares[j] + epsilon);
    }
  }
}
