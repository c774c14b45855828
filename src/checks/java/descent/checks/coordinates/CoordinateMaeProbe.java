package descent.checks.coordinates;

import descent.checks.support.Golden;
import descent.checks.support.SweepProbe;
import descent.coordinates.CoordinateMae;
import descent.diagnosis.Readings;

public final class CoordinateMaeProbe extends SweepProbe {
  @Override
  public Readings read() {
    return new Readings()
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
        .numbers("sweeps", () -> fit.movedBy((theta, data) -> CoordinateMae.sweep(theta, data)))
        .numbers(
            "wide sweeps",
            () ->
                Golden.of("mse", "wide")
                    .fit()
                    .movedBy((theta, data) -> CoordinateMae.sweep(theta, data)))
        .numbers(
            "tall sweeps",
            () ->
                Golden.of("mse", "tall")
                    .fit()
                    .movedBy((theta, data) -> CoordinateMae.sweep(theta, data)))
        .numbers(
            "an empty column",
            () -> empty.movedBy((theta, data) -> CoordinateMae.sweep(theta, data)));
  }
}
