package descent.checks.support;

import descent.core.Objective;

/** J = (1 − θ₀)² + 100(θ₁ − θ₀²)², a bent valley whose lowest point is (1, 1). */
public final class Rosenbrock implements Objective {
  public static double[] start() {
    return new double[] {-1.2, 1};
  }

  @Override
  public double value(double[] theta) {
    return Math.pow(1 - theta[0], 2) + 100 * Math.pow(theta[1] - theta[0] * theta[0], 2);
  }

  @Override
  public double[] gradient(double[] theta) {
    double up = 200 * (theta[1] - theta[0] * theta[0]);
    return new double[] {2 * (theta[0] - 1) - 2 * theta[0] * up, up};
  }

  public static double[][] hessian(double[] theta) {
    double mixed = -400 * theta[0];
    return new double[][] {{2 - 400 * theta[1] + 1200 * theta[0] * theta[0], mixed}, {mixed, 200}};
  }
}
