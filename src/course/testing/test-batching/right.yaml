# Model-written from the lesson alone, without sight of the solution.
- id: from-the-lesson
  source: |
    package descent.testing;
    import static org.assertj.core.api.Assertions.assertThat;
    import descent.core.Batching;
    import descent.subjects.Given;
    import java.util.stream.Stream;
    import java.util.stream.Collectors;
    import java.util.Arrays;
    import java.util.List;
    import java.util.Random;
    import net.jqwik.api.Assume;
    import net.jqwik.api.ForAll;
    import net.jqwik.api.Property;
    import net.jqwik.api.constraints.IntRange;
    public final class BatchingSuite {
      private record Pass(List<int[]> batches) {
        static Pass take(Batching batching, Random random, int count) {
          return new Pass(Stream.generate(() -> batching.next(random)).limit(count).toList());
        }
        List<Integer> rows() {
          return batches.stream().flatMapToInt(Arrays::stream).boxed().collect(Collectors.toList());
        }
      }
      @Property
      void each_pass_has_each_row_once(
          @ForAll @IntRange(min = 1, max = 12) int rows,
          @ForAll @IntRange(min = 1, max = 6) int batchSize,
          @ForAll long seed) {
        Assume.that(batchSize <= rows);
        Batching batching = Given.passes(rows, batchSize);
        Random random = new Random(seed);
        int count = (int) Math.ceil((double) rows / batchSize);
        for (int p = 0; p < 2; p++) {
          Pass pass = Pass.take(batching, random, count);
          assertThat(pass.rows()).doesNotHaveDuplicates().hasSize(rows).allMatch(r -> r >= 0 && r < rows);
          assertThat(pass.batches().subList(0, count - 1)).allSatisfy(b -> assertThat(b).hasSize(batchSize));
          assertThat(pass.batches()).extracting(b -> b.length).last().isEqualTo(rows - (count - 1) * batchSize);
        }
      }
    }
