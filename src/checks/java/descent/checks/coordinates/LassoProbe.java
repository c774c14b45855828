package descent.checks.coordinates;

import descent.checks.support.SweepProbe;
import descent.coordinates.Lasso;
import descent.diagnosis.Readings;
import java.util.stream.DoubleStream;

public final class LassoProbe extends SweepProbe {
  @Override
  public Readings read() {
    return new Readings()
        .numbers(
            "thresholds",
            () -> DoubleStream.of(3, -4, 0.5, -0.2).map(z -> Lasso.softThreshold(z, 0.7)).toArray())
        .numbers("fits", () -> fit.movedBy((theta, data) -> Lasso.fit(theta, data, 0.4, 2)))
        .numbers(
            "an empty column",
            () -> empty.movedBy((theta, data) -> Lasso.fit(theta, data, 0.4, 1)));
  }
}
