package descent.network;

import descent.core.Dataset;
import descent.core.Objective;
import descent.core.Require;

/*
 * A neural network
 *
 * No straight line can part two spirals. A layer of "hidden units" bends the
 * space first. Unit k has weights wₖ for the row, and one weight vₖ for its own
 * say in the prediction z:
 *
 *     hₖ = tanh(wₖ·x)
 *     z = Σₖ vₖhₖ
 *     J = (1/N) Σᵢ (zᵢ − yᵢ)²
 *
 * θ holds one unit after another, each as its wₖ and then its vₖ. With p
 * columns, wₖⱼ is theta[k * (p + 1) + j], and vₖ is theta[k * (p + 1) + p].
 *
 * Derive the gradient by the chain rule, from the loss backwards. That is
 * "backpropagation". The slope of tanh(a) is 1 − tanh²(a). Work out each hₖ
 * only once for a row. data.x()[i] is row i, and data.y()[i] is its target.
 */
public final class Network implements Objective {
  private final Dataset data;
  private final int units;

  public Network(Dataset data, int units) {
    this.data = data;
    this.units = Require.atLeastOne("units", units);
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
