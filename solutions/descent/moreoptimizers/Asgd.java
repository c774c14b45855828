package descent.moreoptimizers;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * Averaged SGD
 *
 * On noisy gradients θ never settles, but jitters about the minimum. The errors
 * fall on both sides, so the mean a of the θs is far nearer than any one. A
 * mean of n values takes in the newest by moving 1/n of the way to it:
 *
 *     r starts at η
 *     t ← t + 1
 *     n = max(1, t − 1 − t₀)
 *     θ ← θ − r(g + λθ)
 *     a ← a + (θ − a) / n
 *     r ← η / (1 + ληt)^α
 *
 * average is a, and nextRate is r. a just copies θ until the first t₀ + 1 steps
 * are over, as those are still far off. It never steers θ: it is the answer,
 * which average() returns. λ (lambd) is a weight decay, and also sets how soon
 * r falls. With α below 1 it falls more slowly than 1/t, so θ keeps exploring.
 * As in PyTorch, r is worked out a step ahead, so a new η acts one step late.
 */
public final class Asgd implements Optimizer {
  private final double lambd;
  private final double alpha;
  private final double t0;
  private final double[] average;
  private double nextRate;
  private int t;

  public Asgd(int dimension, double lambd, double alpha, double t0) {
    this.lambd = Require.notNegative("lambd", lambd);
    this.alpha = Require.notNegative("alpha", alpha);
    this.t0 = Require.notNegative("t0", t0);
    this.average = new double[Require.atLeastOne("dimension", dimension)];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] g = objective.gradient(theta);
    // r starts at η
    double r = t == 0 ? learningRate : nextRate;
    t++;
    // n = max(1, t − 1 − t₀)
    double n = Math.max(1, t - 1 - t0);
    for (int j = 0; j < theta.length; j++) {
      // θ ← θ − r(g + λθ)
      theta[j] -= r * (g[j] + lambd * theta[j]);
      // a ← a + (θ − a) / n
      average[j] += (theta[j] - average[j]) / n;
    }
    // r ← η / (1 + ληt)^α
    nextRate = learningRate / Math.pow(1 + lambd * learningRate * t, alpha);
  }

  /** Returns a, which PyTorch calls ax, in a new array. */
  public double[] average() {
    return average.clone();
  }
}
