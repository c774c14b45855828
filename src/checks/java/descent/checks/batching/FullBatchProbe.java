package descent.checks.batching;

import descent.batching.FullBatch;
import descent.checks.support.SamplerProbe;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import java.util.Random;
import java.util.stream.IntStream;

public final class FullBatchProbe implements Probe {
  @Override
  public Readings read() {
    return new Readings()
        .counts("the batch", () -> IntStream.of(new FullBatch(5).next(new Random(1))).sorted())
        .fact("arrays are new", () -> SamplerProbe.arraysAreNew(new FullBatch(5)));
  }
}
