package descent.checks.experiment;

import descent.checks.support.Gradients;
import descent.checks.support.Readings;
import descent.checks.support.Walk;
import descent.core.Method;
import descent.experiment.Grid;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Takes the readings by which this chapter's mistakes are told apart. */
public final class Probe implements Function<String, Readings> {
  @Override
  public Readings apply(String id) {
    Readings readings = new Readings();
    Gradients gradients = new Gradients(new double[][] {{2, 1e-9}, {-1, 3e-8}, {0.5, 1e-4}});
    for (Method method : Method.values()) {
      readings.numbers(
          method + "'s steps",
          () -> {
            Walk walk =
                Walk.of(new Grid().optimizer(method, 2, 0.3), gradients, step -> 1.0 / step);
            return IntStream.range(0, 6).mapToDouble(i -> walk.fall(i / 2 + 1, i % 2)).toArray();
          });
    }
    return readings.counts(
        "batch sizes",
        () ->
            IntStream.of(1, 4, 9)
                .map(size -> new Grid().batching(9, size).next(new Random(1)).length));
  }
}
