package descent.checks.batching;

import descent.batching.Epochs;
import descent.checks.support.SamplerProbe;
import descent.diagnosis.Examination;
import descent.diagnosis.Finding;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

public final class EpochsProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    return SamplerProbe.read((rows, size) -> new Epochs(rows, size), 4, true, fresh);
  }

  @Override
  public void examine(Examination exam) {
    SamplerProbe.examine(exam, rows -> new Epochs(rows, 4));
    long seed = exam.random().nextLong();
    for (int rows : new int[] {10, 8}) {
      String when = "With " + rows + " rows in batches of 4, ";
      List<Integer> sizes = rows == 10 ? List.of(4, 4, 2, 4, 4, 2) : List.of(4, 4, 4, 4, 4, 4);
      Supplier<List<int[]>> batches = () -> SamplerProbe.draw(new Epochs(rows, 4), seed, 60);
      exam.judge(
          () -> {
            List<Integer> yours =
                batches.get().stream().limit(6).map(batch -> batch.length).toList();
            return yours.equals(sizes)
                ? Optional.empty()
                : Optional.of(
                    Finding.fact(
                        when + "your sizes are " + yours + ", and should be " + sizes + "."));
          });
      // Passes can be told apart only if the sizes are right.
      Supplier<List<List<Integer>>> passes =
          () ->
              batches.get().stream().limit(6).map(batch -> batch.length).toList().equals(sizes)
                  ? passes(batches.get(), rows)
                  : List.of();
      exam.expect(
          () -> passes.get().stream().allMatch(pass -> Set.copyOf(pass).size() == rows),
          when + "a pass repeats some rows and misses others.");
      exam.expect(
          () -> passes.get().isEmpty() || Set.copyOf(passes.get()).size() > 2,
          when + "later passes repeat an earlier one's order.");
    }
    Random random = exam.random();
    exam.expect(
        () -> !Arrays.equals(new Epochs(20, 20).next(random), IntStream.range(0, 20).toArray()),
        "Your first pass is not shuffled.");
    exam.expect(
        () -> SamplerProbe.isEven(random, given -> Arrays.toString(new Epochs(3, 3).next(given))),
        "Some orders come up more often than others.");
  }

  private static List<List<Integer>> passes(List<int[]> batches, int rows) {
    List<Integer> all = batches.stream().flatMapToInt(IntStream::of).boxed().toList();
    return IntStream.range(0, all.size() / rows)
        .mapToObj(k -> all.subList(k * rows, (k + 1) * rows))
        .toList();
  }
}
