package descent.lab;

import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Experiment;
import descent.core.Loss;
import descent.core.Method;
import descent.core.Metric;
import descent.core.Optimizer;
import descent.core.Trainer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The solutions' parts, with less work on the full batch and exactly the same results. A student's
 * parts do not go through this, as their runs are meant to show what their own code does.
 */
public final class Shortcuts implements Experiment {
  /** A run that has converged stays at one θ, or rounding takes it round a few. */
  private static final int REMEMBERED = 32;

  private record Visit(double[] theta, double[] gradient) {}

  private final Experiment parts;
  private final Dataset training;
  private final UnaryOperator<double[]> mseGradient;

  public Shortcuts(Experiment parts, Problem problem) {
    this.parts = parts;
    this.training = problem.training();
    UnaryOperator<double[]> own = theta -> parts.loss(Metric.MSE).gradient(theta, training);
    UnaryOperator<double[]> quick = new ColumnBlocks(training)::mseGradient;
    // Someone may have edited the solution, and then their version is the one to run.
    double[] anywhere = new Random(1).doubles(training.columns()).toArray();
    boolean same =
        Stream.of(problem.start(), anywhere)
            .allMatch(theta -> Arrays.equals(own.apply(theta), quick.apply(theta)));
    this.mseGradient = same ? quick : own;
  }

  @Override
  public Loss loss(Metric metric) {
    Loss own = parts.loss(metric);
    return new Remembering(own, metric == Metric.MSE ? mseGradient : own.on(training)::gradient);
  }

  @Override
  public Optimizer optimizer(Method method, int dimension, double momentum) {
    return parts.optimizer(method, dimension, momentum);
  }

  @Override
  public Batching batching(int rows, int batchSize) {
    if (batchSize == training.rows()) {
      int[] drawn = parts.batching(rows, batchSize).next(new Random(1));
      if (training.select(drawn) == training) {
        return random -> drawn;
      }
    }
    return parts.batching(rows, batchSize);
  }

  @Override
  public Trainer trainer(Loss loss, Batching batching, Optimizer optimizer, double rate) {
    return parts.trainer(loss, batching, optimizer, rate);
  }

  /** One run's loss, which makes no pass over the training rows for a θ that it has just seen. */
  private final class Remembering implements Loss {
    private final Loss loss;
    private final UnaryOperator<double[]> fullGradient;
    private final Deque<Visit> recent = new ArrayDeque<>();

    Remembering(Loss loss, UnaryOperator<double[]> fullGradient) {
      this.loss = loss;
      this.fullGradient = fullGradient;
    }

    @Override
    public double value(double[] theta, Dataset data) {
      return loss.value(theta, data);
    }

    @Override
    public double[] gradient(double[] theta, Dataset data) {
      if (data != training) {
        return loss.gradient(theta, data);
      }
      for (Visit visit : recent) {
        if (Arrays.equals(visit.theta, theta)) {
          return visit.gradient.clone();
        }
      }
      if (recent.size() == REMEMBERED) {
        recent.removeLast();
      }
      recent.addFirst(new Visit(theta.clone(), fullGradient.apply(theta)));
      return recent.getFirst().gradient.clone();
    }
  }
}
