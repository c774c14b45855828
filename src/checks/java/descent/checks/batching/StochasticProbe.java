package descent.checks.batching;

import descent.batching.Stochastic;
import descent.checks.support.SamplerProbe;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;

public final class StochasticProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    return SamplerProbe.read((rows, size) -> new Stochastic(rows), 1, false, fresh);
  }

  @Override
  public void examine(Examination exam) {
    SamplerProbe.examineAfresh(exam, (rows, size) -> new Stochastic(rows), 1);
  }
}
