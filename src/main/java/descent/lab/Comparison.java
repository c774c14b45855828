package descent.lab;

import descent.core.Dataset;
import descent.core.Experiment;
import descent.core.Loss;
import descent.core.Metric;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Outcome;
import descent.core.Stopping;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Consumer;

/** Runs the cells of a plan on one problem, with the parts of whichever tree it is given. */
public final class Comparison {
  /** The authors' runs were in single precision, and ended where that overflows. */
  private static final double LOSS_LIMIT = Float.MAX_VALUE;

  private final Experiment parts;
  private final Problem problem;
  private final Plan plan;
  private final LeastSquares leastSquares;

  public Comparison(Experiment parts, Problem problem, Plan plan) {
    this.parts = parts;
    this.problem = problem;
    this.plan = plan;
    this.leastSquares = new LeastSquares(problem.training());
  }

  /** Returns the validation loss of the θ that is best on the training rows. */
  public double floor() {
    return parts.loss(plan.metric()).value(leastSquares.minimum(), problem.validation());
  }

  /** Runs every cell, on all cores, and tells {@code finished} of each as it ends. */
  public List<Curve> runAll(long seed, Consumer<Curve> finished) {
    // One task a cell: their costs differ too much for a parallel stream's even split.
    List<ForkJoinTask<Curve>> tasks = new ArrayList<>();
    for (Cell cell : plan.cells()) {
      Callable<Curve> task =
          () -> {
            Curve curve = run(cell, seed);
            finished.accept(curve);
            return curve;
          };
      tasks.add(ForkJoinTask.adapt(task));
    }
    ForkJoinPool pool = new ForkJoinPool();
    try {
      tasks.forEach(pool::execute);
      return tasks.stream().map(ForkJoinTask::join).toList();
    } finally {
      pool.shutdownNow();
    }
  }

  /**
   * Runs one cell. Its batches depend on the seed and the batch size alone, so every optimizer
   * meets the same ones, whatever else is in the plan and however many cores there are.
   */
  public Curve run(Cell cell, long seed) {
    Dataset data = problem.training();
    Optimizer optimizer = parts.optimizer(cell.method(), data.columns(), cell.momentum());
    Recorder recorder = new Recorder(parts.loss(plan.metric()), optimizer);
    Outcome outcome =
        parts
            .trainer(recorder, parts.batching(data.rows(), cell.batch()), recorder, cell.rate())
            .train(
                problem.start().clone(),
                data,
                new Stopping(plan.steps(), 0, LOSS_LIMIT),
                new Random(new SplittableRandom(seed).nextLong() + cell.batch()));
    boolean diverged = outcome.reason() == Outcome.Reason.DIVERGED;
    int sound = Math.max(0, recorder.steps - (diverged ? 1 : 0));
    return new Curve(
        cell,
        Arrays.copyOf(recorder.training, sound),
        Arrays.copyOf(recorder.validation, sound),
        diverged);
  }

  /** Stands between the training loop and its loss and optimizer, and notes each step's losses. */
  private final class Recorder implements Loss, Optimizer {
    private final Loss loss;
    private final Optimizer optimizer;
    private final double[] training = new double[plan.steps()];
    private final double[] validation = new double[plan.steps()];
    private double[] recordedTheta = {};
    private int steps;

    Recorder(Loss loss, Optimizer optimizer) {
      this.loss = loss;
      this.optimizer = optimizer;
    }

    @Override
    public void step(double[] theta, Objective objective, double learningRate) {
      optimizer.step(theta, objective, learningRate);
      training[steps] =
          plan.metric() == Metric.MSE
              ? leastSquares.mse(theta)
              : loss.value(theta, problem.training());
      validation[steps] = loss.value(theta, problem.validation());
      recordedTheta = theta.clone();
      steps++;
    }

    @Override
    public double value(double[] theta, Dataset data) {
      // The loop asks after every step for what has just been recorded.
      boolean known = data == problem.training() && Arrays.equals(theta, recordedTheta);
      return known ? training[steps - 1] : loss.value(theta, data);
    }

    @Override
    public double[] gradient(double[] theta, Dataset data) {
      return loss.gradient(theta, data);
    }
  }
}
