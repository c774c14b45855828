package descent.checks.training;

import static descent.scenes.Plot.Ink.OTHER;
import static descent.scenes.Plot.Ink.YOURS;

import descent.checks.support.Runs;
import descent.checks.support.Sketch;
import descent.checks.support.StandIns;
import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.core.Outcome;
import descent.core.Row;
import descent.core.Schedule;
import descent.core.Stopping;
import descent.lab.LeastSquares;
import descent.scenes.Landscape;
import descent.scenes.Picture;
import descent.scenes.Plot;
import descent.scenes.Plot.Axis;
import descent.scenes.Plot.Line;
import descent.training.BoldDriver;
import descent.training.Decay;
import descent.training.Online;
import descent.training.TrainingLoop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;

/** The pictures for a pass. Each runs only the exercise whose descriptor names it. */
public final class Scenes {
  private static final int STEPS = 1000;

  private Scenes() {}

  public static Picture endings() {
    List<Line> lines = new ArrayList<>();
    Map<String, Double> steps = new HashMap<>();
    for (double rate : new double[] {0.01, 0.2, 0.4}) {
      Dataset data = Sketch.line(20, 0.3);
      LeastSquares squares = new LeastSquares(data);
      Loss mse =
          new Loss() {
            @Override
            public double value(double[] theta, Dataset rows) {
              return squares.mse(theta);
            }

            @Override
            public double[] gradient(double[] theta, Dataset rows) {
              return StandIns.SQUARED_ERROR.gradient(theta, rows);
            }
          };
      DoubleStream.Builder losses = DoubleStream.builder();
      Optimizer descent =
          (theta, objective, eta) -> {
            double[] g = objective.gradient(theta);
            Arrays.setAll(theta, j -> theta[j] - eta * g[j]);
            losses.add(squares.mse(theta));
          };
      Outcome outcome =
          new TrainingLoop(
                  mse, any -> IntStream.range(0, 20).toArray(), descent, Schedule.constant(rate))
              .train(new double[] {0, 3}, data, new Stopping(40, 1e-6, 1000), new Random(1));
      String reason = outcome.reason().name();
      lines.add(
          Line.counted(
              "η = " + rate + ": " + reason,
              rate == 0.2 ? YOURS : OTHER,
              losses.build().toArray()));
      steps.put(reason.toLowerCase(Locale.ROOT), (double) outcome.steps());
    }
    return new Picture(
        new Plot(
            "three runs of your loop",
            Axis.linear("step", 1, 40),
            Axis.log("loss", 0.01, 1000),
            lines),
        steps);
  }

  public static Picture noiseFloor() {
    double[] constant = meanExcess(() -> Schedule.constant(0.08));
    double[] decaying = meanExcess(() -> Decay.inverseRoot(0.08));
    return new Picture(
        new Plot(
            "the MSE above its minimum, on single rows: the mean of 40 runs",
            Axis.log("step", 1, STEPS),
            Axis.log("excess", 0.001, 10),
            List.of(
                Line.counted("constant η", OTHER, constant),
                Line.counted("your η/√t", YOURS, decaying))),
        Map.of("loss", decaying[STEPS - 1], "other", constant[STEPS - 1]));
  }

  private static double[] meanExcess(Supplier<Schedule> schedules) {
    Dataset data = Sketch.line(100, 1);
    LeastSquares squares = new LeastSquares(data);
    double least = squares.mse(squares.minimum());
    Random random = new Random(1);
    double[] mean = new double[STEPS];
    for (int run = 0; run < 40; run++) {
      List<double[]> path =
          Runs.descend(
              new double[2],
              STEPS,
              schedules.get(),
              any -> 0,
              theta -> StandIns.SQUARED_ERROR.gradient(theta, data.select(random.nextInt(100))));
      Arrays.setAll(mean, t -> mean[t] + (squares.mse(path.get(t + 1)) - least) / 40);
    }
    return mean;
  }

  public static Picture hover() {
    Objective valley = Landscape.valley(25, 0).objective();
    Schedule driver = new BoldDriver(0.001);
    double[] rates = new double[150];
    Schedule noted =
        (step, loss) -> {
          rates[step - 1] = driver.rate(step, loss);
          return rates[step - 1];
        };
    Runs.descend(new double[] {-4.5, 2}, rates.length, noted, valley::value, valley::gradient);
    return new Picture(
        new Plot(
            "the rate that your driver chooses",
            Axis.linear("step", 1, rates.length),
            Axis.linear("rate", 0, 0.4),
            List.of(
                Line.of("2/L", OTHER, new double[] {1, rates.length}, any -> 0.08),
                Line.counted("yours", YOURS, rates))),
        Map.of("mean", StatUtils.geometricMean(rates, 75, 75)));
  }

  public static Picture stream() {
    double[] sizes = Arrays.stream(Runs.powers(1, 4.5, 22)).map(Math::rint).toArray();
    DoubleUnaryOperator distance =
        size -> {
          Random random = new Random(1);
          Stream<Row> rows =
              Stream.generate(random::nextGaussian)
                  .map(x -> new Row(new double[] {x, 1}, 2 * x + 1 + random.nextGaussian()));
          return MathArrays.distance(
              Online.fit(rows.limit((long) size).iterator(), 2, (t, any) -> 0.5 / (t + 10)),
              new double[] {2, 1});
        };
    return new Picture(
        new Plot(
            "how far your θ is from the line that makes the rows",
            Axis.log("rows", 10, 30_000),
            Axis.log("distance", 0.001, 10),
            List.of(Line.of("", YOURS, sizes, distance))),
        Map.of("first", distance.applyAsDouble(10), "last", distance.applyAsDouble(30_000)));
  }
}
