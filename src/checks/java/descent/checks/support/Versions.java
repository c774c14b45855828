package descent.checks.support;

import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Optimizer;
import descent.rules.Rule;
import descent.rules.Run;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleBiFunction;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.util.MathArrays;

/** Parts from which the testing chapter's right and wrong versions are made. */
public final class Versions {
  private Versions() {}

  /** Returns the optimizer that follows a rule. */
  public static Optimizer following(Rule rule, int dimension, double... settings) {
    Run run = new Run(rule, dimension, settings);
    return (theta, objective, rate) -> run.step(theta, objective::gradient, rate);
  }

  /** Returns the loss with these two methods. */
  public static Loss loss(
      ToDoubleBiFunction<double[], Dataset> value,
      BiFunction<double[], Dataset, double[]> gradient) {
    return new Loss() {
      @Override
      public double value(double[] theta, Dataset data) {
        return value.applyAsDouble(theta, data);
      }

      @Override
      public double[] gradient(double[] theta, Dataset data) {
        return gradient.apply(theta, data);
      }
    };
  }

  /** Returns the loss, with a gradient that comes from this slope at each row's residual. */
  public static Loss withSlope(Loss loss, DoubleUnaryOperator slope) {
    return loss(
        loss::value,
        (theta, data) -> {
          RealVector slopes = StandIns.residuals(theta, data).map(slope::applyAsDouble);
          return MatrixUtils.createRealMatrix(data.x())
              .preMultiply(slopes)
              .mapDivide(data.rows())
              .toArray();
        });
  }

  /** Returns the loss, with a gradient that is a sum where it should be a mean. */
  public static Loss summed(Loss loss) {
    return loss(
        loss::value, (theta, data) -> MathArrays.scale(data.rows(), loss.gradient(theta, data)));
  }

  /** Moves a number as far as another order of operations might have. */
  public static double nudged(double number) {
    return number == 0 ? 0 : number + 3 * Math.ulp(number);
  }

  public static double[] nudged(double[] numbers) {
    return Arrays.stream(numbers).map(Versions::nudged).toArray();
  }

  public static Loss nudged(Loss loss) {
    return loss(
        (theta, data) -> nudged(loss.value(theta, data)),
        (theta, data) -> nudged(loss.gradient(theta, data)));
  }

  public static Optimizer nudged(Optimizer optimizer) {
    return (theta, objective, rate) -> {
      double[] before = theta.clone();
      optimizer.step(theta, objective, rate);
      Arrays.setAll(theta, j -> theta[j] == before[j] ? before[j] : nudged(theta[j]));
    };
  }
}
