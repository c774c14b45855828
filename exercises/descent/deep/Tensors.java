package descent.deep;

import descent.core.BackwardRules;
import descent.core.Tensor;
import org.apache.commons.math3.stat.StatUtils;

/*
 * Backward rules for matrices
 *
 * A node for every number is too slow for a real network. So a GradientTape
 * records whole matrices, and needs a backward rule for each operation:
 *
 *     product        resultᵢⱼ = Σₖ aᵢₖbₖⱼ
 *     bias           resultᵢⱼ = aᵢⱼ + b₀ⱼ          b has one row
 *     relu           resultᵢⱼ = max(aᵢⱼ, 0)        take its slope at 0 as 0
 *     softmaxLoss    result₀₀ = the mean over rows i of log Σₖ exp(zᵢₖ) − zᵢₗ
 *
 * There z is the logits, up to ±10,000, and l is labels[i]. 6 decimals will do.
 *
 * A Tensor has rows(), columns(), value[i][j] and gradient[i][j], which is how
 * fast the final loss changes with that entry. When your rule is called, the
 * result's gradient is complete. Add this operation's share to each input's
 * gradient, which may hold other shares already, and change nothing else. An
 * entry acts on the loss through every entry of the result that it appears in.
 */
public final class Tensors implements BackwardRules {
  @Override
  public void product(Tensor a, Tensor b, Tensor result) {
    throw new UnsupportedOperationException("TODO");
  }

  @Override
  public void bias(Tensor a, Tensor b, Tensor result) {
    throw new UnsupportedOperationException("TODO");
  }

  @Override
  public void relu(Tensor a, Tensor result) {
    throw new UnsupportedOperationException("TODO");
  }

  @Override
  public void softmaxLoss(Tensor logits, int[] labels, Tensor result) {
    throw new UnsupportedOperationException("TODO");
  }
}
