package descent.checks.losses;

import descent.checks.support.LossProbe;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.diagnosis.SmallFit;
import descent.losses.Mse;

public final class MseProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    return LossProbe.read(() -> new Mse(), fresh);
  }

  @Override
  public void examine(Examination exam) {
    LossProbe.examine(
        exam, new Mse(), SmallFit.sum("rᵢ²") + " / N", "2" + SmallFit.sum("rᵢxᵢⱼ") + " / N");
  }
}
