package descent.lab;

import descent.core.Batching;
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
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Runs the cells of a plan on one problem, with the parts of whichever tree it is given. */
public final class Comparison {
  /** The authors' runs were in single precision, and ended where that overflows. */
  private static final double LOSS_LIMIT = Float.MAX_VALUE;

  /** A table with fewer numbers is quick enough without a short cut. */
  private static final long LARGE = 200_000;

  private final Experiment parts;
  private final Problem problem;
  private final Plan plan;
  private final LeastSquares onTraining;
  private final LeastSquares onValidation;
  private final Optional<FullBatchShortcut> shortcut;
  private final LongAdder stepsTaken = new LongAdder();

  public Comparison(Experiment parts, Problem problem, Plan plan) {
    this(parts, problem, plan, false);
  }

  Comparison(Experiment parts, Problem problem, Plan plan, boolean cutShort) {
    this.parts = parts;
    this.problem = problem;
    this.plan = plan;
    this.onTraining = new LeastSquares(problem.training());
    this.onValidation = new LeastSquares(problem.validation());
    this.shortcut =
        cutShort ? FullBatchShortcut.of(parts, problem.training(), onTraining) : Optional.empty();
  }

  /** Only the solutions take a short cut, as a student's runs show what their own code does. */
  public static Comparison ofSolutions(Experiment parts, Problem problem, Plan plan) {
    long numbers = (long) problem.training().rows() * problem.training().columns();
    return new Comparison(parts, problem, plan, numbers >= LARGE && plan.metric() == Metric.MSE);
  }

  public Experiment parts() {
    return parts;
  }

  public Problem problem() {
    return problem;
  }

  public Plan plan() {
    return plan;
  }

  /** Counts the steps of all runs so far, which shows whether they are getting anywhere. */
  public long stepsTaken() {
    return stepsTaken.sum();
  }

  /** Returns the validation MSE of the closed form on the training rows. */
  public double closedFormMse() {
    return parts.loss(Metric.MSE).value(onTraining.minimum(), problem.validation());
  }

  /** Returns the θ that is best on the training rows, in the plan's metric. */
  public double[] optimum() {
    return plan.metric() == Metric.MSE
        ? onTraining.minimum()
        : LeastAbsolute.minimum(problem.training());
  }

  /** Runs every cell, on all cores, and tells {@code finished} of each as it ends. */
  public List<Curve> runAll(long seed, Consumer<Curve> finished) {
    return runAll(plan.cells(), seed, finished);
  }

  public List<Curve> runAll(List<Cell> cells, long seed, Consumer<Curve> finished) {
    // One task a cell: their costs differ too much for a parallel stream's even split.
    List<ForkJoinTask<Curve>> tasks = new ArrayList<>();
    for (Cell cell : cells) {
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
    return run(cell, seed, plan.metric());
  }

  public Curve run(Cell cell, long seed, Metric metric) {
    return shortcutFor(cell, metric)
        .map(quick -> quick.run(gradient -> descend(cell, gradient, problem.start().clone())))
        .orElseGet(() -> run(cell, seed, metric, problem.start().clone()));
  }

  /** Runs a cell again, and returns the θ at which it ends. */
  public double[] finalTheta(Cell cell, long seed) {
    double[] theta = problem.start().clone();
    shortcutFor(cell, plan.metric())
        .ifPresentOrElse(
            quick -> descend(cell, quick::exactGradient, theta),
            () -> run(cell, seed, plan.metric(), theta));
    return theta;
  }

  private Optional<FullBatchShortcut> shortcutFor(Cell cell, Metric metric) {
    return shortcut.filter(
        any -> metric == Metric.MSE && cell.batch() == problem.training().rows());
  }

  private Curve run(Cell cell, long seed, Metric metric, double[] theta) {
    Recorder recorder = new Recorder(cell, metric, parts.loss(metric)::gradient);
    return train(
        cell, seed, recorder, parts.batching(problem.training().rows(), cell.batch()), theta);
  }

  /** Makes a full-batch run. This gradient needs no batch, so the loop gets the cheapest. */
  private Curve descend(Cell cell, UnaryOperator<double[]> gradient, double[] theta) {
    Recorder recorder = new Recorder(cell, Metric.MSE, (at, batch) -> gradient.apply(at));
    return train(cell, 0, recorder, random -> new int[] {0}, theta);
  }

  private Curve train(Cell cell, long seed, Recorder recorder, Batching batching, double[] theta) {
    Outcome outcome =
        parts
            .trainer(recorder, batching, recorder, cell.rate())
            .train(
                theta,
                problem.training(),
                new Stopping(plan.steps(), 0, LOSS_LIMIT),
                new Random(new SplittableRandom(seed).nextLong() + cell.batch()));
    boolean diverged = outcome.reason() == Outcome.Reason.DIVERGED;
    int sound = Math.max(0, recorder.steps - (diverged ? 1 : 0));
    Curve.Losses mse = recorder.mse.first(sound);
    return new Curve(
        cell, recorder.metric == Metric.MSE ? mse : recorder.own.first(sound), mse, diverged);
  }

  /** Stands between the training loop and its loss and optimizer, and notes each step's losses. */
  private final class Recorder implements Loss, Optimizer {
    private final Metric metric;
    private final Loss loss;
    private final BiFunction<double[], Dataset, double[]> gradient;
    private final Optimizer optimizer;
    private final Curve.Losses mse = blank();
    private final Curve.Losses own;
    private double[] recordedTheta = {};
    private int steps;

    Recorder(Cell cell, Metric metric, BiFunction<double[], Dataset, double[]> gradient) {
      this.metric = metric;
      this.loss = parts.loss(metric);
      this.gradient = gradient;
      this.optimizer =
          parts.optimizer(cell.method(), problem.training().columns(), cell.momentum());
      this.own = metric == Metric.MSE ? mse : blank();
    }

    private Curve.Losses blank() {
      return new Curve.Losses(new double[plan.steps()], new double[plan.steps()]);
    }

    @Override
    public void step(double[] theta, Objective objective, double learningRate) {
      optimizer.step(theta, objective, learningRate);
      mse.training()[steps] = onTraining.mse(theta);
      mse.validation()[steps] = onValidation.mse(theta);
      if (metric != Metric.MSE) {
        own.training()[steps] = loss.value(theta, problem.training());
        own.validation()[steps] = loss.value(theta, problem.validation());
      }
      recordedTheta = theta.clone();
      steps++;
      stepsTaken.increment();
    }

    @Override
    public double value(double[] theta, Dataset data) {
      // The loop asks after every step for what has just been recorded.
      boolean known = data == problem.training() && Arrays.equals(theta, recordedTheta);
      return known ? own.training()[steps - 1] : loss.value(theta, data);
    }

    @Override
    public double[] gradient(double[] theta, Dataset data) {
      return gradient.apply(theta, data);
    }
  }
}
