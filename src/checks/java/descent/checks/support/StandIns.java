package descent.checks.support;

import static descent.core.Vectors.residuals;

import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.judging.Fuel;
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

  /**
   * Returns an objective that fails the check if it is called, or asked for gradients, too often.
   */
  public static Objective rationed(Objective objective, int mostCalls, int mostGradients) {
    AtomicInteger calls = new AtomicInteger();
    AtomicInteger gradients = new AtomicInteger();
    return new Objective() {
      @Override
      public double value(double[] theta) {
        count(calls, mostCalls, "calls of the objective", theta);
        return objective.value(theta);
      }

      @Override
      public double[] gradient(double[] theta) {
        count(calls, mostCalls, "calls of the objective", theta);
        count(gradients, mostGradients, "gradients", theta);
        return objective.gradient(theta);
      }
    };
  }

  private static void count(AtomicInteger used, int most, String what, double[] theta) {
    Fuel.note(100);
    Expect.expectThat(
        used.incrementAndGet() <= most,
        "You ask for over %s %s. The last is at θ = %s.",
        most,
        what,
        theta);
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
