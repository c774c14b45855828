package descent.checks.coordinates;

import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Readings;
import descent.coordinates.CoordinateDescent;
import descent.coordinates.CoordinateMae;
import descent.coordinates.ElasticNet;
import descent.coordinates.Lasso;
import descent.core.Dataset;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

/** Takes the readings by which this chapter's mistakes are told apart. */
public final class Probe implements Function<String, Readings> {
  private final Fit fit =
      new Fit(
          new double[] {0.3, -2, 0.8, 1.5},
          Dataset.of(
              new double[][] {
                {3, 1.2, 0.01, 1},
                {-1, -0.7, 0.02, 1},
                {2.1, 2.3, -0.03, 1},
                {4.5, 0, 0.015, 1},
                {0, -1.45, 0.04, 1},
                {-2.6, 0.3, 0, 1},
                {0.4, 0.9, 0.05, 1}
              },
              new double[] {-3.1, 4.2, -1.7, -6.3, 5.9, 9.4, 2.2}));
  private final Fit empty = Golden.of("lasso", "empty").fit();

  @Override
  public Readings apply(String id) {
    return switch (id) {
      case "coordinate-descent" ->
          new Readings()
              .moved(
                  "gradient sweeps",
                  fit,
                  (theta, data) -> CoordinateDescent.gradientSweep(theta, data, 0.07))
              .moved(
                  "exact sweeps", fit, (theta, data) -> CoordinateDescent.exactSweep(theta, data))
              .moved(
                  "an empty column",
                  empty,
                  (theta, data) -> CoordinateDescent.exactSweep(theta, data));
      case "lasso" ->
          new Readings()
              .numbers(
                  "thresholds",
                  () ->
                      DoubleStream.of(3, -4, 0.5, -0.2)
                          .map(z -> Lasso.softThreshold(z, 0.7))
                          .toArray())
              .moved("fits", fit, (theta, data) -> Lasso.fit(theta, data, 0.4, 2))
              .moved("an empty column", empty, (theta, data) -> Lasso.fit(theta, data, 0.4, 1));
      case "elastic-net" -> elasticNet();
      default ->
          new Readings()
              .number(
                  "medians",
                  () ->
                      CoordinateMae.weightedMedian(
                          new double[] {7, 1, 9, 4, 2.5}, new double[] {1, 2, 8, 0.5, 3}))
              .number(
                  "other medians",
                  () ->
                      CoordinateMae.weightedMedian(
                          new double[] {7, 1, 9, 4, 2.5}, new double[] {1, 6, 1, 0.5, 2}))
              .number(
                  "an even split",
                  () -> CoordinateMae.weightedMedian(new double[] {7, 1}, new double[] {1, 1}))
              .moved("sweeps", fit, (theta, data) -> CoordinateMae.sweep(theta, data))
              .moved(
                  "wide sweeps",
                  Golden.of("mse", "wide").fit(),
                  (theta, data) -> CoordinateMae.sweep(theta, data))
              .moved(
                  "tall sweeps",
                  Golden.of("mse", "tall").fit(),
                  (theta, data) -> CoordinateMae.sweep(theta, data))
              .moved("an empty column", empty, (theta, data) -> CoordinateMae.sweep(theta, data));
    };
  }

  private Readings elasticNet() {
    Dataset rows = Dataset.of(new double[][] {{1}, {1}, {1}}, new double[] {0, 0, 6});
    double[][] candidates = {{4}, {0}, {1}, {7}, {3}, {5}};
    return new Readings()
        .moved("fits", fit, (theta, data) -> ElasticNet.fit(theta, data, 0.6, 0.7, 2))
        .moved("an empty column", empty, (theta, data) -> ElasticNet.fit(theta, data, 0.4, 1, 1))
        .numbers(
            "paths",
            () ->
                MathArrays.concatenate(ElasticNet.path(fit.data(), new double[] {2, 0.3}, 0.7, 1)))
        .counts("choices", () -> IntStream.of(ElasticNet.best(candidates, rows)));
  }
}
