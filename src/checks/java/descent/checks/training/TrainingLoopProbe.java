package descent.checks.training;

import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.StandIns;
import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Outcome;
import descent.core.Schedule;
import descent.core.Stopping;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.training.TrainingLoop;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

public final class TrainingLoopProbe implements Probe {
  @Override
  public Readings read() {
    Golden golden = Golden.of("training-loop", "worked");
    DoubleStream.Builder told = DoubleStream.builder();
    Schedule schedule =
        (t, loss) -> {
          told.add(t).add(loss);
          return 0.1;
        };
    Batching batches = StandIns.inTurn(golden.batches("batches"));
    return new Readings()
        .numbers(
            "whole runs",
            () ->
                new Fit(new double[2], golden.data())
                    .movedBy(
                        (theta, data) ->
                            new TrainingLoop(
                                    StandIns.SQUARED_ERROR, batches, StandIns.DESCENT, schedule)
                                .train(theta, data, new Stopping(4, 0, 1e6), new Random(1))))
        .numbers("what the schedule is told", () -> told.build().toArray())
        .counts("a NaN loss", () -> outcome(9, 5, Double.NaN, 3, 3))
        .counts("an infinite loss", () -> outcome(9, 5, Double.POSITIVE_INFINITY, 3, 3))
        .counts("the limit", () -> outcome(9, 100, 50, 120, 3, 3))
        .counts("creeping past the limit", () -> outcome(9, 99.8, 100.2, 3))
        .counts("the tolerance", () -> outcome(9, 6, 20, 19, 15, 15.5, 0.5));
  }

  /** Returns how a run ends when the loss after t steps is dictated. */
  private static IntStream outcome(double... losses) {
    Loss dictated =
        new Loss() {
          @Override
          public double value(double[] theta, Dataset data) {
            return losses[Math.min((int) theta[0], losses.length - 1)];
          }

          @Override
          public double[] gradient(double[] theta, Dataset data) {
            return new double[] {-1};
          }
        };
    Outcome outcome =
        new TrainingLoop(dictated, random -> new int[1], StandIns.DESCENT, (t, loss) -> 1)
            .train(
                new double[1],
                Dataset.of(new double[1][1], new double[1]),
                new Stopping(9, 1, 100),
                new Random(1));
    return IntStream.of(outcome.reason().ordinal(), outcome.steps());
  }
}
