package descent.checks.losses;

import descent.checks.support.LossProbe;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.losses.Mae;

public final class MaeProbe implements Probe {
  @Override
  public Readings read() {
    return LossProbe.read(() -> new Mae());
  }
}
