package descent.checks.support;

import descent.checks.support.ScheduleProbe.Request;
import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Outcome;
import descent.core.Schedule;
import descent.core.Stopping;
import descent.core.Trainer;
import descent.diagnosis.Examination;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/**
 * Parts for a training loop that note every call. θ counts the steps, and the losses are dictated.
 */
public final class LoopProbe implements Loss, Batching, Optimizer, Schedule {
  /** What the optimizer was handed in one step. {@code rows} is how many its objective covers. */
  public record Step(double rate, int rows, boolean onCallersTheta, int line) {}

  public final List<Request> requests = new ArrayList<>();
  public final List<Step> steps = new ArrayList<>();

  /** The lines that asked for the loss on fewer than all the rows. */
  public final List<Integer> partLosses = new ArrayList<>();

  /** Whether each batch was drawn with the generator that was given. */
  public final List<Boolean> draws = new ArrayList<>();

  private final Dataset data = Dataset.of(new double[][] {{1}, {2}, {3}}, new double[3]);
  private final double[] theta = {0};
  private final Random generator = new Random(1);
  private final Class<?> student;
  private final double[] losses;
  private final Outcome outcome;

  /** Takes the loss before the first step, and after each. The last one repeats. */
  public LoopProbe(Function<LoopProbe, Trainer> create, Stopping stopping, double... losses) {
    this.losses = losses;
    Trainer trainer = create.apply(this);
    student = trainer.getClass();
    outcome = trainer.train(theta, data, stopping, generator);
  }

  public Outcome outcome() {
    return outcome;
  }

  @Override
  public double value(double[] at, Dataset rows) {
    if (rows.rows() < data.rows()) {
      partLosses.add(Examination.caller(student));
    }
    return losses[Math.min(steps.size(), losses.length - 1)];
  }

  @Override
  public double[] gradient(double[] at, Dataset rows) {
    return new double[] {rows.rows()};
  }

  @Override
  public int[] next(Random random) {
    draws.add(generator.equals(random));
    return new int[] {1};
  }

  @Override
  public void step(double[] at, Objective objective, double learningRate) {
    steps.add(
        new Step(
            learningRate,
            (int) objective.gradient(at)[0],
            at == theta,
            Examination.caller(student)));
    at[0]++;
  }

  @Override
  public double rate(int step, double loss) {
    requests.add(new Request(step, loss, Examination.caller(student)));
    return 0.25 * requests.size();
  }
}
