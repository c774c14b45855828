package descent.losses;

import descent.core.Dataset;
import descent.core.Loss;

/*
 * Mean absolute error
 *
 * Squaring lets one wild row outweigh all the others. The absolute value does
 * not: every row pulls equally hard, however far off it is. That is why this
 * loss leads to the median where the MSE leads to the mean. With N rows:
 *
 *     rᵢ = xᵢ·θ − yᵢ
 *     J = (1/N) Σᵢ |rᵢ|
 *     gⱼ = (1/N) Σᵢ sign(rᵢ) xᵢⱼ        where sign(0) = 0
 *
 * |r| has a kink at 0, and no slope there. Any slope from −1 to 1 gives a line
 * that stays under the curve: a "subgradient". We take 0, as PyTorch does.
 */
public final class Mae implements Loss {
  @Override
  public double value(double[] theta, Dataset data) {
    throw new UnsupportedOperationException("TODO");
  }

  @Override
  public double[] gradient(double[] theta, Dataset data) {
    throw new UnsupportedOperationException("TODO");
  }
}
