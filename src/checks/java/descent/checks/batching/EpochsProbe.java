package descent.checks.batching;

import descent.batching.Epochs;
import descent.checks.support.SamplerProbe;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;

public final class EpochsProbe implements Probe {
  @Override
  public Readings read() {
    return SamplerProbe.read((rows, size) -> new Epochs(rows, size), 4, true);
  }
}
