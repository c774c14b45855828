package descent.checks.experiment;

import static org.assertj.core.api.Assertions.catchThrowable;

import descent.checks.support.Golden;
import descent.checks.support.GoldenRun;
import descent.checks.support.Gradients;
import descent.checks.support.Walk;
import descent.core.Dataset;
import descent.core.Method;
import descent.core.Metric;
import descent.core.Optimizer;
import descent.diagnosis.Examination;
import descent.diagnosis.Finding;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.experiment.Grid;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

public final class GridProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    Readings readings = new Readings();
    Gradients gradients = new Gradients(new double[][] {{2, 1e-9}, {-1, 3e-8}, {0.5, 1e-4}});
    for (Method method : Method.values()) {
      readings.numbers(
          method + "'s steps",
          () -> {
            Walk walk =
                Walk.of(
                    new Grid().optimizer(method, 2, fresh ? 0.8 : 0.3),
                    gradients,
                    step -> 1.0 / step);
            return IntStream.range(0, 6).mapToDouble(i -> walk.fall(i / 2 + 1, i % 2)).toArray();
          });
    }
    return readings.counts(
        "batch sizes",
        () ->
            IntStream.of(1, 4, 9)
                .map(size -> new Grid().batching(9, size).next(new Random(1)).length));
  }

  @Override
  public void examine(Examination exam) {
    Grid grid = new Grid();
    for (Method method : Method.values()) {
      Golden golden = Golden.of("grid", method.name().toLowerCase(Locale.ROOT));
      GoldenRun run = new GoldenRun(golden);
      exam.judge(
          () -> {
            Optimizer optimizer =
                grid.optimizer(method, run.dimension(), golden.number("momentum"));
            return catchThrowable(() -> run.expectFollowedBy(optimizer, "")) == null
                ? Optional.empty()
                : Optional.of(
                    Finding.fact(
                        "For "
                            + method
                            + " you return an instance of "
                            + optimizer.getClass().getSimpleName()
                            + " that does not take PyTorch's steps. Check its class and its settings against the lesson."));
          });
    }
    for (int size : new int[] {1, 4, 9}) {
      exam.expect(
          () -> grid.batching(9, size).next(exam.random()).length == size,
          "For 9 rows and a batch size of " + size + ", your batches have another size.");
    }
    Dataset row = Dataset.of(new double[][] {{1}}, new double[] {0});
    exam.expect(
        () -> grid.loss(Metric.MSE).value(new double[] {3}, row) == 9,
        "For MSE you return another loss.");
    exam.expect(
        () -> grid.loss(Metric.MAE).value(new double[] {3}, row) == 3,
        "For MAE you return another loss.");
  }
}
