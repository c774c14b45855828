package descent.lab;

import static descent.core.Vectors.dot;

import descent.core.Dataset;
import java.util.Arrays;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.SingularValueDecomposition;

/**
 * A data set's squared error, reduced to its p × p moments. That gives the closed form, and the MSE
 * of any θ without another pass over the rows.
 */
public final class LeastSquares {
  private final double[][] gram;
  private final double[] minimum;
  private final double[] slopeAtMinimum;
  private final double lowest;

  public LeastSquares(Dataset data) {
    int columns = data.columns();
    gram = new double[columns][columns];
    double[] xty = new double[columns];
    for (int i = 0; i < data.rows(); i++) {
      double[] row = data.x()[i];
      for (int j = 0; j < columns; j++) {
        addScaled(gram[j], row[j] / data.rows(), row);
      }
      addScaled(xty, data.y()[i] / data.rows(), row);
    }
    minimum = shortestSolution(gram, xty);
    slopeAtMinimum = new double[columns];
    double sum = 0;
    for (int i = 0; i < data.rows(); i++) {
      double residual = dot(data.x()[i], minimum) - data.y()[i];
      addScaled(slopeAtMinimum, 2 * residual / data.rows(), data.x()[i]);
      sum += residual * residual;
    }
    lowest = sum / data.rows();
  }

  /** Returns the best θ; where dependent columns allow many, the shortest. */
  public double[] minimum() {
    return minimum.clone();
  }

  /** Returns the MSE, expanded about the minimum so that nothing large has to cancel. */
  public double mse(double[] theta) {
    double[] offset = offset(theta);
    double excess = 0;
    for (int j = 0; j < offset.length; j++) {
      excess += offset[j] * (slopeAtMinimum[j] + dot(gram[j], offset));
    }
    return Math.max(0, lowest + excess);
  }

  double[] gradient(double[] theta) {
    double[] offset = offset(theta);
    double[] gradient = new double[offset.length];
    Arrays.setAll(gradient, j -> slopeAtMinimum[j] + 2 * dot(gram[j], offset));
    return gradient;
  }

  private double[] offset(double[] theta) {
    double[] offset = new double[minimum.length];
    for (int j = 0; j < offset.length; j++) {
      offset[j] = theta[j] - minimum[j];
    }
    return offset;
  }

  /** Applies the pseudo-inverse, taking directions that are only rounding error as absent. */
  private static double[] shortestSolution(double[][] matrix, double[] target) {
    var svd = new SingularValueDecomposition(MatrixUtils.createRealMatrix(matrix));
    double[] values = svd.getSingularValues();
    double[] solution = new double[target.length];
    for (int k = 0; k < values.length && values[k] > 1e-13 * values[0]; k++) {
      addScaled(
          solution, dot(svd.getU().getColumn(k), target) / values[k], svd.getV().getColumn(k));
    }
    return solution;
  }

  private static void addScaled(double[] sum, double factor, double[] term) {
    for (int j = 0; j < sum.length; j++) {
      sum[j] += factor * term[j];
    }
  }
}
