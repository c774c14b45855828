package descent.checks.support;

import static descent.checks.support.Expect.expectThat;
import static descent.checks.support.Yours.yours;

import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Outcome;
import descent.core.Schedule;
import descent.core.Stopping;
import descent.core.Trainer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Parts for a training loop whose losses are dictated. θ₀ counts the steps, and the loss on all
 * rows after t steps is the t-th entry of the script.
 */
public final class ScriptedRun implements Loss, Batching, Optimizer, Schedule {
  private final Dataset data =
      Dataset.of(new double[][] {{1, 0, 1}, {2, 0, 1}, {3, 0, 1}}, new double[3]);
  private final double[] losses;
  private final Random generator = new Random(0);
  private final List<String> requests = new ArrayList<>();

  /** Takes the loss before the first step, and after each. The last one repeats. */
  public ScriptedRun(double... losses) {
    this.losses = losses;
  }

  public Outcome run(Trainer trainer, Stopping stopping) {
    double[] theta = new double[3];
    Outcome outcome = trainer.train(theta, data, stopping, generator);
    expectThat(outcome != null, "train returned null.");
    yours("count in the Outcome", outcome.steps())
        .expectToMatch(yours("steps on the caller's θ", (int) theta[0]), 0);
    return outcome;
  }

  /** Returns what the schedule was asked, in order. */
  public List<String> requests() {
    return requests;
  }

  @Override
  public double value(double[] theta, Dataset rows) {
    expectThat(
        rows.rows() == data.rows(),
        "You asked for J on %s of the %s rows. It is the loss on all of them.",
        rows.rows(),
        data.rows());
    return losses[Math.min((int) theta[0], losses.length - 1)];
  }

  @Override
  public double[] gradient(double[] theta, Dataset rows) {
    return new double[3];
  }

  @Override
  public int[] next(Random random) {
    expectThat(
        random == generator, "The batching was not handed the generator that train was given.");
    return new int[] {1, 2};
  }

  @Override
  public void step(double[] theta, Objective objective, double learningRate) {
    theta[0]++;
  }

  @Override
  public double rate(int step, double loss) {
    requests.add("rate(" + step + ", " + Numbers.show(loss) + ")");
    return 1;
  }
}
