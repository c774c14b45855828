package descent.large;

import descent.core.Dataset;
import descent.core.Loss;
import java.util.List;

/*
 * SVRG: variance reduction
 *
 * A batch's gradient is noisy even at the minimum, so SGD at a constant rate
 * stops on a noise floor. But much of a batch's error is the same at nearby
 * points. SVRG measures that error at a "snapshot" s, and takes it off:
 *
 *     s = θ                      once, at the start of an epoch
 *     f = ∇J(s)                  once, on all the rows
 *
 *     for each batch B:
 *       g = ∇J_B(θ) − ∇J_B(s) + f
 *       θ ← θ − ηg
 *
 * J is the given loss, a mean over rows, and ∇J_B is its gradient on the
 * batch's rows alone. ∇J_B(s) is f on average, so g is still right on average,
 * and its noise vanishes as θ and s near the minimum. So a constant rate
 * converges all the way. data.select(batch) gives a batch's rows.
 */
public final class Svrg {
  private Svrg() {}

  /** Takes one step for each batch of row numbers, in order, moving theta in place. */
  public static void epoch(
      double[] theta, Loss loss, Dataset data, List<int[]> batches, double learningRate) {
    double[] snapshot = theta.clone();
    double[] full = loss.gradient(snapshot, data); // f = ∇J(s)
    for (int[] batch : batches) {
      Dataset rows = data.select(batch);
      double[] here = loss.gradient(theta, rows); // ∇J_B(θ) = the batch's gradient here
      double[] there = loss.gradient(snapshot, rows); // ∇J_B(s) = the same at the snapshot
      for (int j = 0; j < theta.length; j++) {
        // g = ∇J_B(θ) − ∇J_B(s) + f
        theta[j] -= learningRate * (here[j] - there[j] + full[j]); // θ ← θ − ηg
      }
    }
  }
}
