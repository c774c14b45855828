package descent.checks.support;

import static descent.core.Vectors.residuals;

import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Optimizer;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.util.MathArrays;

/** Parts for the checks to use, so that one exercise's checks need no other exercise solved. */
public final class StandIns {
  /** Plain descent. */
  public static final Optimizer DESCENT =
      (theta, objective, rate) -> Sutskever.momentum(theta.length, 0).step(theta, objective, rate);

  /** The MSE, in matrix algebra. */
  public static final Loss SQUARED_ERROR =
      new Loss() {
        @Override
        public double value(double[] theta, Dataset data) {
          RealVector residuals = residuals(theta, data);
          return residuals.dotProduct(residuals) / data.rows();
        }

        @Override
        public double[] gradient(double[] theta, Dataset data) {
          RealVector sum =
              MatrixUtils.createRealMatrix(data.x()).preMultiply(residuals(theta, data));
          return sum.mapMultiply(2.0 / data.rows()).toArray();
        }
      };

  private StandIns() {}

  /** Returns Xθ − y. */
  public static RealVector residuals(double[] theta, Dataset data) {
    double[] predictions = MatrixUtils.createRealMatrix(data.x()).operate(theta);
    return new ArrayRealVector(MathArrays.ebeSubtract(predictions, data.y()), false);
  }

  /** Returns (XᵀX)⁻¹Xᵀy. */
  public static double[] closedForm(Dataset data) {
    RealMatrix x = MatrixUtils.createRealMatrix(data.x());
    return MatrixUtils.inverse(x.transpose().multiply(x)).operate(x.preMultiply(data.y()));
  }

  /** Returns the batching that goes round this list. */
  public static Batching inTurn(List<int[]> batches) {
    AtomicInteger drawn = new AtomicInteger();
    return random -> batches.get(drawn.getAndIncrement() % batches.size()).clone();
  }

  /** Returns the matrix of the MSE's second derivatives, 2XᵀX / N. */
  public static RealMatrix hessian(Dataset data) {
    RealMatrix x = MatrixUtils.createRealMatrix(data.x());
    return x.transpose().multiply(x).scalarMultiply(2.0 / data.rows());
  }

  /** Returns a function's gradient by central differences, to about eight digits. */
  public static double[] slopes(ToDoubleFunction<double[]> function, double[] theta) {
    double[] slopes = new double[theta.length];
    for (int j = 0; j < theta.length; j++) {
      double[] ahead = theta.clone();
      double[] behind = theta.clone();
      ahead[j] += 1e-6;
      behind[j] -= 1e-6;
      slopes[j] = (function.applyAsDouble(ahead) - function.applyAsDouble(behind)) / 2e-6;
    }
    return slopes;
  }
}
