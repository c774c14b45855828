package descent.modern;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * Warm-up and cosine decay
 *
 * Most large models are trained on this schedule. The rate starts low, while an
 * adaptive optimizer has seen too few gradients to trust. It ends at 0, so that
 * the noise dies away and θ settles. With W warm-up steps of T in all:
 *
 *     f = t / W                                    if t ≤ W
 *     f = (1 + cos(π(t − W) / (T − W))) / 2        if W < t ≤ T
 *     f = 0                                        if t > T
 *
 * This class wraps another Optimizer, inner. Each step passes the call on to
 * it, with the rate multiplied by f. It does so even at a rate of 0, as inner
 * may have state to keep up. t counts calls of step, and is 1 in the first. W
 * may be 0, and is always below T.
 *
 * No theorem gives this shape. It was found by trial, and half a cosine is a
 * simple curve that is level at both ends.
 */
public final class WarmupCosine implements Optimizer {
  private final Optimizer inner;
  private final int warmup;
  private final int total;
  private int t;

  public WarmupCosine(Optimizer inner, int warmup, int total) {
    this.inner = inner;
    this.warmup = warmup;
    this.total = warmup + Require.atLeastOne("total − warmup", total - warmup);
  }

  /** Returns f for step t, given W and T. */
  public static double factor(int t, int warmup, int total) {
    throw new UnsupportedOperationException("TODO");
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    throw new UnsupportedOperationException("TODO");
  }
}
