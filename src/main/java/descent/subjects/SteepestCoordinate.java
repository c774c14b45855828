package descent.subjects;

import descent.core.Objective;
import descent.core.Optimizer;

/** A descent method that moves only the parameter with the steepest slope. */
public final class SteepestCoordinate implements Optimizer {
  private final int dimension;

  public SteepestCoordinate(int dimension) {
    this.dimension = dimension;
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    double[] g = objective.gradient(theta);
    int steepest = 0;
    for (int j = 1; j < dimension; j++) {
      if (Math.abs(g[j]) > Math.abs(g[steepest])) {
        steepest = j;
      }
    }
    theta[steepest] -= learningRate * g[steepest];
  }
}
