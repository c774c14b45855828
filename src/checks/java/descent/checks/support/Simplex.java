package descent.checks.support;

import descent.core.Dataset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.optim.linear.LinearConstraint;
import org.apache.commons.math3.optim.linear.LinearConstraintSet;
import org.apache.commons.math3.optim.linear.LinearObjectiveFunction;
import org.apache.commons.math3.optim.linear.Relationship;
import org.apache.commons.math3.optim.linear.SimplexSolver;
import org.apache.commons.math3.util.MathArrays;

/** The least absolute error as a linear program, which Commons Math solves exactly. */
public final class Simplex {
  private Simplex() {}

  /** Minimises the mean of bounds eᵢ, where −eᵢ ≤ rᵢ ≤ eᵢ, and returns that MAE. */
  public static double leastMae(Dataset data) {
    int columns = data.columns();
    double[] cost = new double[columns + data.rows()];
    Arrays.fill(cost, columns, cost.length, 1.0 / data.rows());
    List<LinearConstraint> bounds = new ArrayList<>();
    for (int i = 0; i < data.rows(); i++) {
      for (double sign : new double[] {1, -1}) {
        double[] row = Arrays.copyOf(MathArrays.scale(sign, data.x()[i]), cost.length);
        row[columns + i] = -1;
        bounds.add(new LinearConstraint(row, Relationship.LEQ, sign * data.y()[i]));
      }
    }
    return new SimplexSolver()
        .optimize(new LinearObjectiveFunction(cost, 0), new LinearConstraintSet(bounds))
        .getValue();
  }
}
