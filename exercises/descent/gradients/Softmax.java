package descent.gradients;

import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Require;
import java.util.Arrays;

/*
 * Softmax regression
 *
 * With K classes, y is a class's number from 0 to K − 1, and each class has its
 * own weights. θ holds them one class after another: with n columns, class k's
 * weight for column j is theta[k * n + j]. For one row:
 *
 *     zₖ = Σⱼ θₖⱼ xⱼ                   class k's "logit"
 *     pₖ = exp(zₖ) / Σₗ exp(zₗ)        its chance
 *     ℓ = −log p_y = log Σₗ exp(zₗ) − z_y
 *
 * J is the mean of ℓ over the rows. This is the "cross-entropy" by which most
 * classifiers and language models are trained.
 *
 * Derive the gradient, in the same layout as θ. Both methods must be right to
 * 10 decimals for any logits up to about ±20,000, although a double overflows
 * at exp(710). data.x()[i] is row i, and data.y()[i] is its target.
 */
public final class Softmax implements Loss {
  private final int classes;

  public Softmax(int classes) {
    this.classes = Require.atLeastOne("classes", classes);
  }

  @Override
  public double value(double[] theta, Dataset data) {
    throw new UnsupportedOperationException("TODO");
  }

  @Override
  public double[] gradient(double[] theta, Dataset data) {
    throw new UnsupportedOperationException("TODO");
  }
}
