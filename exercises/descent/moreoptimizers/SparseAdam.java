package descent.moreoptimizers;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;

/*
 * Sparse Adam
 *
 * A table of word vectors has millions of entries, and a batch uses a few. Adam
 * would still visit them all, and move the unused ones on their old momentum.
 * Sparse Adam leaves an absent entry just as it is: its θ, its m and its v.
 * Here an entry is absent if its gradient is exactly 0.
 *
 *     t ← t + 1
 *     a = η√(1 − β₂ᵗ) / (1 − β₁ᵗ)
 *     m ← if g ≠ 0 then β₁m + (1 − β₁)g else m
 *     v ← if g ≠ 0 then β₂v + (1 − β₂)g² else v
 *     θ ← if g ≠ 0 then θ − a·m / (√v + ε) else θ
 *
 * firstMoment is m, and secondMoment is v. Both start at 0. a is the rate with
 * both of Adam's corrections for that start folded in, so ε is added to √v and
 * not to √v̂. There is one t, which counts every call, even one in which all
 * the entries are absent.
 */
public final class SparseAdam implements Optimizer {
  private final double beta1;
  private final double beta2;
  private final double epsilon;
  private final double[] firstMoment;
  private final double[] secondMoment;
  private int t;

  public SparseAdam(int dimension, double beta1, double beta2, double epsilon) {
    this.beta1 = Require.decay("beta1", beta1);
    this.beta2 = Require.decay("beta2", beta2);
    this.epsilon = Require.positive("epsilon", epsilon);
    this.firstMoment = new double[Require.atLeastOne("dimension", dimension)];
    this.secondMoment = new double[dimension];
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    throw new UnsupportedOperationException("TODO");
  }
}
