package descent.checks.training;

import descent.checks.support.ScheduleProbe;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.training.BoldDriver;

public final class BoldDriverProbe implements Probe {
  @Override
  public Readings read() {
    return new Readings()
        .numbers("rates", () -> ScheduleProbe.rates(new BoldDriver(0.7), 5, 4, 7, 6, 6, 3, 3.5));
  }
}
