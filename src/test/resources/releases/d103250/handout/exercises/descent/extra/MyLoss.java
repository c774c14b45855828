package descent.extra;

import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Vectors;

/*
 * The fourth-power loss
 *
 * The fourth power punishes a large residual even more than the square does.
 * With r = Xθ − y:
 *
 *     J = Σ r⁴ / N
 *
 * Work out its gradient yourself.
 */
public final class MyLoss implements Loss {
  @Override
  public double value(double[] theta, Dataset data) {
    throw new UnsupportedOperationException("TODO");
  }

  @Override
  public double[] gradient(double[] theta, Dataset data) {
    throw new UnsupportedOperationException("TODO");
  }
}
