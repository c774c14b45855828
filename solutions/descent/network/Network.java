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
    double sum = 0;
    for (int i = 0; i < data.rows(); i++) {
      double r = predict(theta, hidden(theta, data.x()[i])) - data.y()[i];
      sum += r * r;
    }
    return sum / data.rows(); // J = (1/N) Σᵢ (zᵢ − yᵢ)²
  }

  @Override
  public double[] gradient(double[] theta) {
    int p = data.columns();
    double[] gradient = new double[theta.length];
    for (int i = 0; i < data.rows(); i++) {
      double[] row = data.x()[i];
      double[] h = hidden(theta, row);
      double byZ = 2 * (predict(theta, h) - data.y()[i]) / data.rows(); // dJ/dz
      for (int k = 0; k < units; k++) {
        int unit = k * (p + 1);
        // dz/dvₖ = hₖ
        gradient[unit + p] += byZ * h[k];
        double bySum = byZ * theta[unit + p] * (1 - h[k] * h[k]); // back through vₖ, and tanh
        for (int j = 0; j < p; j++) {
          gradient[unit + j] += bySum * row[j];
        }
      }
    }
    return gradient; // g = ∇J
  }

  private double[] hidden(double[] theta, double[] row) {
    double[] h = new double[units];
    for (int k = 0; k < units; k++) {
      double sum = 0;
      for (int j = 0; j < row.length; j++) {
        sum += theta[k * (row.length + 1) + j] * row[j];
      }
      h[k] = Math.tanh(sum); // hₖ = tanh(wₖ·x)
    }
    return h;
  }

  private double predict(double[] theta, double[] h) {
    int p = data.columns();
    double z = 0;
    for (int k = 0; k < units; k++) {
      z += theta[k * (p + 1) + p] * h[k];
    }
    return z; // z = Σₖ vₖhₖ
  }
}
