package descent.core;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Works out operations on matrices, and remembers them, so that it can go through them backwards.
 */
public final class GradientTape {
  private final BackwardRules rules;
  private final Deque<Runnable> newestFirst = new ArrayDeque<>();

  public GradientTape(BackwardRules rules) {
    this.rules = rules;
  }

  /** Returns the matrix product AB. */
  public Tensor product(Tensor a, Tensor b) {
    requireFit(a.columns() == b.rows(), "product", a, b);
    Tensor result = new Tensor(a.rows(), b.columns());
    for (int i = 0; i < a.rows(); i++) {
      double[] sums = result.value[i];
      for (int k = 0; k < b.rows(); k++) {
        double factor = a.value[i][k];
        double[] row = b.value[k];
        for (int j = 0; j < sums.length; j++) {
          sums[j] += factor * row[j];
        }
      }
    }
    newestFirst.push(() -> rules.product(a, b, result));
    return result;
  }

  /** Returns A with b, which has one row, added to every row. */
  public Tensor bias(Tensor a, Tensor b) {
    requireFit(b.rows() == 1 && a.columns() == b.columns(), "bias", a, b);
    Tensor result = new Tensor(a.rows(), a.columns());
    for (int i = 0; i < a.rows(); i++) {
      for (int j = 0; j < a.columns(); j++) {
        result.value[i][j] = a.value[i][j] + b.value[0][j];
      }
    }
    newestFirst.push(() -> rules.bias(a, b, result));
    return result;
  }

  /** Returns A with each negative entry made 0. */
  public Tensor relu(Tensor a) {
    Tensor result = new Tensor(a.rows(), a.columns());
    for (int i = 0; i < a.rows(); i++) {
      for (int j = 0; j < a.columns(); j++) {
        result.value[i][j] = Math.max(a.value[i][j], 0);
      }
    }
    newestFirst.push(() -> rules.relu(a, result));
    return result;
  }

  /** Returns the mean cross-entropy, as a 1 × 1 matrix. Each row's label is its true column. */
  public Tensor softmaxLoss(Tensor logits, int[] labels) {
    if (labels.length != logits.rows()) {
      throw new IllegalArgumentException(logits.rows() + " rows have " + labels.length + " labels");
    }
    int[] kept = labels.clone();
    Tensor result = new Tensor(1, 1);
    for (int i = 0; i < kept.length; i++) {
      double[] z = logits.value[i];
      double top = Arrays.stream(z).max().orElseThrow();
      double sum = 0;
      for (double logit : z) {
        sum += Math.exp(logit - top);
      }
      result.value[0][0] += (Math.log(sum) + top - z[kept[i]]) / kept.length;
    }
    newestFirst.push(() -> rules.softmaxLoss(logits, kept, result));
    return result;
  }

  /**
   * Adds the gradient of this 1 × 1 loss to every tensor on the tape, and then empties the tape.
   */
  public void backward(Tensor loss) {
    if (loss.rows() != 1 || loss.columns() != 1) {
      throw new IllegalArgumentException("a loss is 1 × 1, but this is " + shapeOf(loss));
    }
    loss.gradient[0][0] = 1;
    while (!newestFirst.isEmpty()) {
      newestFirst.pop().run();
    }
  }

  private static void requireFit(boolean fit, String operation, Tensor a, Tensor b) {
    if (!fit) {
      throw new IllegalArgumentException(
          operation + " cannot take the shapes " + shapeOf(a) + " and " + shapeOf(b));
    }
  }

  private static String shapeOf(Tensor tensor) {
    return tensor.rows() + " × " + tensor.columns();
  }
}
