package descent.pytorch;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * Adagrad, as PyTorch has it
 *
 * PyTorch adds ε after taking the root:
 *
 *     G ← G + g²
 *     θ ← θ − ηg / (√G + ε)
 *
 * G starts at 0. On ordinary gradients you cannot tell this from ε inside the
 * root. But inside, ε = 1e-10 holds back every gradient below √ε = 1e-5;
 * outside, only those below 1e-10. An ε does not carry over between the forms.
 */
public final class TorchAdagrad implements Optimizer {
  private final double epsilon;
  private final double[] sumOfSquares;

  public TorchAdagrad(int dimension, double epsilon) {
    this.epsilon = Require.positive("epsilon", epsilon);
    this.sumOfSquares = new double[Require.atLeastOne("dimension", dimension)];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] g = objective.gradient(theta);
    for (int j = 0; j < theta.length; j++) {
      // G ← G + g²
      sumOfSquares[j] += g[j] * g[j];
      // θ ← θ − ηg / (√G + ε)
      theta[j] -= learningRate * g[j] / (Math.sqrt(sumOfSquares[j]) + epsilon);
    }
  }
}
