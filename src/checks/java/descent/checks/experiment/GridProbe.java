package descent.checks.experiment;

import descent.checks.support.Gradients;
import descent.checks.support.Walk;
import descent.core.Method;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.experiment.Grid;
import java.util.Random;
import java.util.stream.IntStream;

public final class GridProbe implements Probe {
  @Override
  public Readings read() {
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
