package descent.checks.support;

import descent.core.Optimizer;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** The readings of any optimizer. */
public final class OptimizerProbe {
  private static final double[][] NONE = new double[2][2];
  private static final double[][] ORDINARY = {{2, -0.7}, {1.3, 3.1}, {-1.7, 0.4}, {0.6, -2.3}};
  private static final double[][] TINY = {{0, 1e-7}, {0, -3e-9}, {1.5, 2e-5}};
  private static final double[] STEADY = {0.3, 0.3, 0.3, 0.3};

  private OptimizerProbe() {}

  /** Takes a way to make the optimizer for two parameters, with a given ε if it has one. */
  public static Readings read(DoubleFunction<Optimizer> create) {
    Supplier<Optimizer> interrupted =
        () -> {
          Optimizer first = create.apply(0.2);
          Optimizer second = create.apply(0.2);
          return (theta, objective, rate) -> {
            second.step(new double[2], new Quadratic(NONE, new double[] {5, -4}), rate);
            first.step(theta, objective, rate);
          };
        };
    double[][] coupled = {{2, 1}, {1, 3}};
    double[] changing = {0.3, 0.1, 0.5, 0.2};
    return new Readings()
        .steps("ordinary gradients", 2, () -> run(create.apply(0.2), NONE, ORDINARY, STEADY))
        .steps("a changing rate", 2, () -> run(create.apply(0.2), NONE, ORDINARY, changing))
        .steps("zero and tiny gradients", 2, () -> run(create.apply(1e-9), NONE, TINY, STEADY))
        .steps("coupled parameters", 2, () -> run(create.apply(0.2), coupled, ORDINARY, STEADY))
        .steps("two optimizers at once", 2, () -> run(interrupted.get(), NONE, ORDINARY, STEADY));
  }

  private static double[] run(
      Optimizer optimizer, double[][] curvature, double[][] slopes, double[] rates) {
    double[] theta = {0.9, -0.6};
    DoubleStream.Builder changes = DoubleStream.builder();
    for (int t = 0; t < slopes.length; t++) {
      double[] before = theta.clone();
      optimizer.step(theta, new Quadratic(curvature, slopes[t]), rates[t]);
      changes.add(theta[0] - before[0]).add(theta[1] - before[1]);
    }
    return changes.build().toArray();
  }
}
