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
    int inner = a.columns();
    int columns = b.columns();
    for (int i = 0; i < a.rows(); i++) {
      for (int k = 0; k < inner; k++) {
        for (int j = 0; j < columns; j++) {
          // The term aᵢₖbₖⱼ changes with each factor as fast as the other is large.
          a.gradient[i][k] += result.gradient[i][j] * b.value[k][j];
          b.gradient[k][j] += result.gradient[i][j] * a.value[i][k];
        }
      }
    }
  }

  @Override
  public void bias(Tensor a, Tensor b, Tensor result) {
    for (int i = 0; i < a.rows(); i++) {
      for (int j = 0; j < a.columns(); j++) {
        a.gradient[i][j] += result.gradient[i][j];
        b.gradient[0][j] += result.gradient[i][j]; // b appears in every row
      }
    }
  }

  @Override
  public void relu(Tensor a, Tensor result) {
    for (int i = 0; i < a.rows(); i++) {
      for (int j = 0; j < a.columns(); j++) {
        a.gradient[i][j] += a.value[i][j] > 0 ? result.gradient[i][j] : 0;
      }
    }
  }

  @Override
  public void softmaxLoss(Tensor logits, int[] labels, Tensor result) {
    for (int i = 0; i < logits.rows(); i++) {
      double[] z = logits.value[i];
      double top = StatUtils.max(z); // taken off every logit, so that nothing overflows
      double sum = 0;
      for (int k = 0; k < z.length; k++) {
        sum += Math.exp(z[k] - top);
      }
      for (int k = 0; k < z.length; k++) {
        double slope = Math.exp(z[k] - top) / sum - (k == labels[i] ? 1 : 0);
        logits.gradient[i][k] += result.gradient[0][0] * slope / logits.rows();
      }
    }
  }
}
