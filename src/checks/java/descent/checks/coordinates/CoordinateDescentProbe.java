package descent.checks.coordinates;

import descent.checks.support.SweepProbe;
import descent.coordinates.CoordinateDescent;
import descent.diagnosis.Readings;

public final class CoordinateDescentProbe extends SweepProbe {
  @Override
  public Readings read() {
    return new Readings()
        .numbers(
            "gradient sweeps",
            () -> fit.movedBy((theta, data) -> CoordinateDescent.gradientSweep(theta, data, 0.07)))
        .numbers(
            "exact sweeps",
            () -> fit.movedBy((theta, data) -> CoordinateDescent.exactSweep(theta, data)))
        .numbers(
            "an empty column",
            () -> empty.movedBy((theta, data) -> CoordinateDescent.exactSweep(theta, data)));
  }
}
