package descent.checks.batching;

import descent.batching.MiniBatch;
import descent.checks.support.SamplerProbe;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

public final class MiniBatchProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    return SamplerProbe.read((rows, size) -> new MiniBatch(rows, size), 4, false, fresh);
  }

  @Override
  public void examine(Examination exam) {
    SamplerProbe.examineAfresh(exam, (rows, size) -> new MiniBatch(rows, size), 2);
    Random random = exam.random();
    exam.expect(
        () ->
            IntStream.range(0, 2000)
                    .mapToObj(
                        k ->
                            IntStream.of(new MiniBatch(4, 2).next(random))
                                .sorted()
                                .boxed()
                                .toList())
                    .filter(batch -> Set.copyOf(batch).size() == 2)
                    .distinct()
                    .count()
                >= 6,
        "Some sets of B rows can never be the first batch.");
  }
}
