package descent.training;

import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Optimizer;
import descent.core.Outcome;
import descent.core.Outcome.Reason;
import descent.core.Schedule;
import descent.core.Stopping;
import descent.core.Trainer;
import java.util.Random;

/*
 * The training loop
 *
 * This is where the parts meet. Let J be the loss on all the rows. For each
 * step t = 1, 2, … up to stopping.maxSteps():
 *
 *     draw a batch, and ask the schedule for η, giving it t and J
 *     take one optimizer step on the batch's loss
 *     measure J again
 *     DIVERGED if J is NaN or above stopping.lossLimit()
 *     CONVERGED if J changed, up or down, by less than stopping.tolerance()
 *
 * Test for the two in that order. If neither ever happens, the reason is
 * OUT_OF_STEPS. The Outcome also counts the steps taken, the last included.
 *
 * data.select(indices) makes a batch, and loss.on(batch) makes its Objective.
 */
public final class TrainingLoop implements Trainer {
  private final Loss loss;
  private final Batching batching;
  private final Optimizer optimizer;
  private final Schedule schedule;

  public TrainingLoop(Loss loss, Batching batching, Optimizer optimizer, Schedule schedule) {
    this.loss = loss;
    this.batching = batching;
    this.optimizer = optimizer;
    this.schedule = schedule;
  }

  @Override
  public Outcome train(double[] theta, Dataset data, Stopping stopping, Random random) {
    double before = loss.value(theta, data); // J = the loss on all the rows
    for (int step = 1; step <= stopping.maxSteps(); step++) {
      Dataset batch = data.select(batching.next(random));
      optimizer.step(theta, loss.on(batch), schedule.rate(step, before));
      double after = loss.value(theta, data); // J = the same, after the step
      if (Double.isNaN(after) || after > stopping.lossLimit()) {
        return new Outcome(Reason.DIVERGED, step);
      }
      if (Math.abs(after - before) < stopping.tolerance()) {
        return new Outcome(Reason.CONVERGED, step);
      }
      before = after;
    }
    return new Outcome(Reason.OUT_OF_STEPS, stopping.maxSteps());
  }
}
