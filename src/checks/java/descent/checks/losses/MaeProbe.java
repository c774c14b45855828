package descent.checks.losses;

import descent.checks.support.LossProbe;
import descent.core.Dataset;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.diagnosis.SmallFit;
import descent.losses.Mae;

public final class MaeProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    return LossProbe.read(() -> new Mae(), fresh);
  }

  @Override
  public void examine(Examination exam) {
    LossProbe.examine(
        exam, new Mae(), SmallFit.sum("abs(rᵢ)") + " / N", SmallFit.sum("sign(rᵢ)xᵢⱼ") + " / N");
    Dataset exact = Dataset.of(new double[][] {{2}}, new double[] {6});
    exam.expect(
        () -> new Mae().gradient(new double[] {3}, exact)[0] == 0,
        "A row whose residual is exactly 0 should add nothing to the gradient, but in your code it does.");
  }
}
