package descent.checks.training;

import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Readings;
import descent.checks.support.StandIns;
import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Outcome;
import descent.core.Row;
import descent.core.Schedule;
import descent.core.Stopping;
import descent.training.BoldDriver;
import descent.training.Decay;
import descent.training.Online;
import descent.training.TrainingLoop;
import java.util.Iterator;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes the readings by which this chapter's mistakes are told apart. */
public final class Probe implements Function<String, Readings> {
  @Override
  public Readings apply(String id) {
    return switch (id) {
      case "training-loop" -> loop();
      case "decay" ->
          new Readings()
              .numbers("inverse-root rates", () -> rates(Decay.inverseRoot(0.7), 5, 4, 6, 3))
              .numbers("inverse rates", () -> rates(Decay.inverse(0.7), 5, 4, 6, 3));
      case "bold-driver" ->
          new Readings().numbers("rates", () -> rates(new BoldDriver(0.7), 5, 4, 7, 6, 6, 3, 3.5));
      default -> online();
    };
  }

  private static Readings loop() {
    Golden golden = Golden.of("training-loop", "worked");
    DoubleStream.Builder told = DoubleStream.builder();
    Schedule schedule =
        (t, loss) -> {
          told.add(t).add(loss);
          return 0.1;
        };
    Batching batches = StandIns.inTurn(golden.batches("batches"));
    return new Readings()
        .moved(
            "whole runs",
            new Fit(new double[2], golden.data()),
            (theta, data) ->
                new TrainingLoop(StandIns.SQUARED_ERROR, batches, StandIns.DESCENT, schedule)
                    .train(theta, data, new Stopping(4, 0, 1e6), new Random(1)))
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

  private static Readings online() {
    Dataset data = Golden.of("online", "long").data();
    AtomicInteger read = new AtomicInteger();
    Iterator<Row> rows =
        Stream.generate(() -> new Row(data.x()[read.get()], data.y()[read.getAndIncrement()]))
            .limit(data.rows())
            .iterator();
    DoubleStream.Builder told = DoubleStream.builder();
    AtomicInteger readAtFirstStep = new AtomicInteger();
    Schedule schedule =
        (t, loss) -> {
          told.add(t).add(loss);
          readAtFirstStep.compareAndSet(0, read.get());
          return 0.1;
        };
    return new Readings()
        .numbers("fits", () -> Online.fit(rows, data.columns(), schedule))
        .numbers("what the schedule is told", () -> told.build().toArray())
        .fact("rows are read as needed", () -> readAtFirstStep.get() < data.rows());
  }

  private static double[] rates(Schedule schedule, double... losses) {
    return IntStream.range(0, losses.length)
        .mapToDouble(i -> schedule.rate(i + 1, losses[i]))
        .toArray();
  }
}
