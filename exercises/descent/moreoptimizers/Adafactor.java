package descent.moreoptimizers;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;
import java.util.Arrays;

/*
 * Adafactor
 *
 * Adam's v is as large as the model. For a matrix, Adafactor keeps only a mean
 * square for each row, R, and each column, C. It then guesses v by V, the one
 * product of a row factor and a column factor that has those same means.
 *
 *     t ← t + 1
 *     w = t^(−τ)                                       τ is decay
 *     Rᵢ ← (1 − w)Rᵢ + w · the mean of G² in row i     R and C start at 0
 *     Cⱼ ← (1 − w)Cⱼ + w · the mean of G² in column j
 *     Vᵢⱼ = RᵢCⱼ / max(the mean of R, ε₁)
 *     Uᵢⱼ = Gᵢⱼ / max(√Vᵢⱼ, ε₁)
 *     α = max(ε₂, rms(θ)) · min(η, 1 / √t)
 *     θ ← θ − αU / max(1, rms(U) / d)                  d is limit
 *
 * Entry (i, j) is theta[i * columns + j], and G is the gradient. rms is the
 * root of the mean square of all the entries. The first w is 1, so R and C need
 * no correction. α makes a step a share of θ's own size, and d cuts it back
 * when V is out of date and too small.
 */
public final class Adafactor implements Optimizer {
  private final int rows;
  private final int columns;
  private final double decay;
  private final double epsilon1;
  private final double epsilon2;
  private final double limit;
  private final double[] rowSquares; // R
  private final double[] columnSquares; // C
  private int t;

  public Adafactor(
      int rows, int columns, double decay, double epsilon1, double epsilon2, double limit) {
    this.rows = Require.atLeastOne("rows", rows);
    this.columns = Require.atLeastOne("columns", columns);
    this.decay = Require.notNegative("decay", decay);
    this.epsilon1 = Require.positive("epsilon1", epsilon1);
    this.epsilon2 = Require.notNegative("epsilon2", epsilon2);
    this.limit = Require.positive("limit", limit);
    this.rowSquares = new double[rows];
    this.columnSquares = new double[columns];
  }

  /** Returns the root of the mean square. */
  public static double rms(double[] values) {
    throw new UnsupportedOperationException("TODO");
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    throw new UnsupportedOperationException("TODO");
  }
}
