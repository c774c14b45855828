package descent.subjects;

import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Require;
import descent.core.Schedule;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.SingularValueDecomposition;

/**
 * The code that the testing chapter's suites are to test. Run on its own, a suite gets the classes
 * of this package. The checks put other right and wrong versions in their place.
 *
 * <p>Arguments are vetted here, so every version refuses the same ones in the same words.
 */
public final class Given {
  private static final double WORST_CONDITION = 10;

  private Given() {}

  /** Returns momentum: v ← γv + ηg, and then θ ← θ − v. */
  public static Optimizer momentum(int dimension, double gamma) {
    Require.atLeastOne("dimension", dimension);
    Require.decay("gamma", gamma);
    return optimizer(Swap.make(MomentumByRule.class, dimension, gamma), dimension);
  }

  /** Returns the mean over the rows of log cosh r, where r = x·θ − y. */
  public static Loss logCosh() {
    return loss(Swap.make(LogCosh.class));
  }

  /** Returns the mean over the rows of (1 − τ)r where r is positive, and of −τr elsewhere. */
  public static Loss quantileLoss(double tau) {
    Require.decay("tau", Require.positive("tau", tau));
    return loss(Swap.make(QuantileLoss.class, tau));
  }

  /** Returns a descent method: on a convex loss of curvature at most 1/η, each step lowers it. */
  public static Optimizer descent(int dimension) {
    Require.atLeastOne("dimension", dimension);
    return optimizer(Swap.make(SteepestCoordinate.class, dimension), dimension);
  }

  /** Returns the least-squares θ. The condition number of X must be at most 10. */
  public static double[] fit(Dataset data) {
    SingularValueDecomposition x =
        new SingularValueDecomposition(MatrixUtils.createRealMatrix(data.x()));
    if (data.rows() < data.columns() || !(x.getConditionNumber() <= WORST_CONDITION)) {
      throw new IllegalArgumentException(
          "fit needs independent columns, with a condition number of at most 10. It was given "
              + data);
    }
    Function<Dataset, double[]> solver = Swap.make(SteepestFit.class);
    Swap.called("fit", data);
    return solver.apply(data);
  }

  /** Returns Adam, with both of its bias corrections. */
  public static Optimizer adam(int dimension, double beta1, double beta2, double epsilon) {
    Require.atLeastOne("dimension", dimension);
    Require.decay("beta1", beta1);
    Require.decay("beta2", beta2);
    Require.positive("epsilon", epsilon);
    return optimizer(Swap.make(AdamByRule.class, dimension, beta1, beta2, epsilon), dimension);
  }

  /** Returns a batching that deals every row once in each pass. Only a last batch may be short. */
  public static Batching passes(int rows, int batchSize) {
    Require.batchSize(batchSize, Require.atLeastOne("rows", rows));
    Batching version = Swap.make(Passes.class, rows, batchSize);
    return random -> {
      Swap.called("next");
      return version.next(Objects.requireNonNull(random, "next needs a Random"));
    };
  }

  /** Returns a schedule that cuts its rate when the loss has stopped improving. */
  public static Schedule plateau(double rate, double factor, int patience, double floor) {
    Require.decay("factor", Require.positive("factor", factor));
    Require.notNegative("patience", patience);
    Require.notNegative("floor", floor);
    Require.notNegative("rate − floor", Require.positive("rate", rate) - floor);
    Schedule version = Swap.make(Plateau.class, rate, factor, patience, floor);
    return (step, loss) -> {
      Swap.called("rate", step, loss);
      return version.rate(step, loss);
    };
  }

  private static Optimizer optimizer(Optimizer version, int dimension) {
    return (theta, objective, rate) -> {
      Swap.called("step", ofLength("θ", theta, dimension).clone(), "objective", rate);
      version.step(
          theta,
          new Objective() {
            @Override
            public double value(double[] at) {
              return objective.value(at);
            }

            @Override
            public double[] gradient(double[] at) {
              return ofLength("the gradient", objective.gradient(at), dimension);
            }
          },
          rate);
    };
  }

  private static Loss loss(Loss version) {
    return new Loss() {
      @Override
      public double value(double[] theta, Dataset data) {
        Swap.called("value", ofLength("θ", theta, data.columns()).clone(), data);
        return version.value(theta, data);
      }

      @Override
      public double[] gradient(double[] theta, Dataset data) {
        Swap.called("gradient", ofLength("θ", theta, data.columns()).clone(), data);
        return version.gradient(theta, data);
      }
    };
  }

  private static double[] ofLength(String name, double[] vector, int length) {
    if (vector == null || vector.length != length) {
      throw new IllegalArgumentException(
          name + " must have " + length + " entries, but is " + Arrays.toString(vector));
    }
    return vector;
  }
}
