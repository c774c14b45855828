package descent.checks.batching;

import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Expect.expectThat;

import descent.batching.MiniBatch;
import descent.checks.support.Chance;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.SamplerChecks;
import descent.core.Batching;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MiniBatchTest extends SamplerChecks {
  @Override
  protected Batching create(int rows, int batchSize) {
    return new MiniBatch(rows, batchSize);
  }

  @Test
  void each_pair_of_six_rows_is_equally_likely_from_the_first_draw() {
    // There are 6·5/2 = 15 pairs, so in 15,000 draws each should come up about 1,000 times.
    int[][] pairs = {
      {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}, {1, 2}, {1, 3}, {1, 4}, {1, 5}, {2, 3}, {2, 4},
      {2, 5}, {3, 4}, {3, 5}, {4, 5}
    };
    Random random = random();
    Chance.expectUniform(
        "As the first of size 2 from the rows 0 to 5, the batch",
        Arrays.stream(pairs).map(SamplerChecks::list).toList(),
        15_000,
        () -> sorted(new MiniBatch(6, 2).next(random)));
    Chance.expectUniform(
        "As the first of size 3 from the rows 0 to 3, the batch",
        List.of(List.of(0, 1, 2), List.of(0, 1, 3), List.of(0, 2, 3), List.of(1, 2, 3)),
        1000,
        () -> sorted(new MiniBatch(4, 3).next(random)));
  }

  @Test
  void one_batch_says_nothing_about_the_next() {
    expectNoMemory(3, 2, List.of(List.of(0, 1), List.of(0, 2), List.of(1, 2)));
  }

  @Test
  void the_gradient_is_right_on_average_and_steadier_in_larger_batches() {
    Golden.all("mini-batch").forEach(this::expectGradientsAsIn);
  }

  @Property
  void a_batch_has_the_size_asked_for_and_no_row_twice(
      @ForAll @IntRange(min = 1, max = 40) int batchSize,
      @ForAll @IntRange(min = 0, max = 40) int otherRows,
      @ForAll @Seed long seed) {
    int rows = batchSize + otherRows;
    for (List<Integer> batch : draw(new MiniBatch(rows, batchSize), random(seed), 3)) {
      expectEqual("The size of the batch", batch.size(), batchSize);
      expectThat(Set.copyOf(batch).size() == batchSize, "The batch %s repeats a row.", batch);
      expectThat(range(rows).containsAll(batch), "The batch %s is not of %s rows.", batch, rows);
    }
  }

  @Property(tries = 20)
  void a_batch_of_one_reaches_every_row_and_a_batch_of_all_holds_them(
      @ForAll @IntRange(min = 1, max = 20) int rows, @ForAll @Seed long seed) {
    Set<Integer> seen = new TreeSet<>();
    draw(new MiniBatch(rows, 1), random(seed), 40 * rows).forEach(seen::addAll);
    expectEqual("The rows drawn in " + 40 * rows + " batches of 1", List.copyOf(seen), range(rows));
    int[] whole = new MiniBatch(rows, rows).next(random(seed));
    expectEqual("A batch of all the rows, sorted", sorted(whole), range(rows));
  }
}
