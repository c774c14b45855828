package descent.checks.batching;

import descent.batching.FullBatch;
import descent.checks.support.SamplerProbe;
import descent.diagnosis.Examination;
import descent.diagnosis.Finding;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

public final class FullBatchProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    return new Readings()
        .counts(
            "the batch",
            () -> IntStream.of(new FullBatch(fresh ? 8 : 5).next(new Random(1))).sorted())
        .fact("arrays are new", () -> SamplerProbe.arraysAreNew(new FullBatch(5)));
  }

  @Override
  public void examine(Examination exam) {
    exam.judge(
        () -> {
          int[] batch = new FullBatch(5).next(exam.random());
          return Arrays.equals(IntStream.of(batch).sorted().toArray(), new int[] {0, 1, 2, 3, 4})
              ? Optional.empty()
              : Optional.of(
                  Finding.fact(
                      "For 5 rows your batch is "
                          + Arrays.toString(batch)
                          + ". It should hold each of 0 to 4 once."));
        });
    exam.expect(() -> SamplerProbe.arraysAreNew(new FullBatch(5)), SamplerProbe.SAME_ARRAY);
  }
}
