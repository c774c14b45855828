package descent.modern;

import static descent.core.Vectors.dot;

import descent.core.Objective;
import descent.core.Require;

/*
 * Gradient clipping
 *
 * Some losses have cliffs, where one huge gradient throws θ far away and undoes
 * all the training so far. Clipping keeps the gradient's direction, and limits
 * its length to c:
 *
 *     ‖g‖ = √(Σⱼ gⱼ²)
 *     g ← g · c / ‖g‖        only if ‖g‖ > c
 *
 * All the parameters are scaled together. Limiting each one alone would turn
 * the gradient.
 *
 * This class wraps another Objective, inner, and c is limit. So it works with
 * any optimizer, which never knows the difference. The value is left as it is.
 *
 * The result is the nearest point to g in a ball of radius c, which you derive
 * in `projection`.
 */
public final class Clipping implements Objective {
  private final Objective inner;
  private final double limit;

  public Clipping(Objective inner, double limit) {
    this.inner = inner;
    this.limit = Require.positive("limit", limit);
  }

  @Override
  public double value(double[] theta) {
    throw new UnsupportedOperationException("TODO");
  }

  @Override
  public double[] gradient(double[] theta) {
    throw new UnsupportedOperationException("TODO");
  }
}
