package descent.checks.training;

import descent.checks.support.ScheduleProbe;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.training.Decay;

public final class DecayProbe implements Probe {
  @Override
  public Readings read() {
    return new Readings()
        .numbers(
            "inverse-root rates", () -> ScheduleProbe.rates(Decay.inverseRoot(0.7), 5, 4, 6, 3))
        .numbers("inverse rates", () -> ScheduleProbe.rates(Decay.inverse(0.7), 5, 4, 6, 3));
  }
}
