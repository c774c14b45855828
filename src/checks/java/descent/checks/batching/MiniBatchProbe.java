package descent.checks.batching;

import descent.batching.MiniBatch;
import descent.checks.support.SamplerProbe;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;

public final class MiniBatchProbe implements Probe {
  @Override
  public Readings read() {
    return SamplerProbe.read((rows, size) -> new MiniBatch(rows, size), 4, false);
  }
}
