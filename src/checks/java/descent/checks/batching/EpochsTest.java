package descent.checks.batching;

import static descent.checks.support.Expect.expectEqual;

import descent.batching.Epochs;
import descent.checks.support.Chance;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.SamplerChecks;
import descent.core.Batching;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class EpochsTest extends SamplerChecks {
  private static final List<List<Integer>> ORDERS =
      List.of(
          List.of(0, 1, 2),
          List.of(0, 2, 1),
          List.of(1, 0, 2),
          List.of(1, 2, 0),
          List.of(2, 0, 1),
          List.of(2, 1, 0));

  @Override
  protected Batching create(int rows, int batchSize) {
    return new Epochs(rows, batchSize);
  }

  @Test
  void the_short_last_batch_is_kept_and_none_is_empty() {
    // 10 rows in batches of 4 leave 10 − 4 − 4 = 2 for the last batch of each pass.
    expectSizes(10, 4, new int[] {4, 4, 2, 4, 4, 2, 4, 4, 2});
    for (Golden golden : Golden.all("epochs")) {
      expectSizes(golden.count("rows"), golden.count("size"), golden.indices("sizes"));
    }
  }

  @Test
  void the_first_pass_takes_every_order_equally_often() {
    Random random = random();
    Chance.expectUniform(
        "In a first pass over 3 rows, the order",
        ORDERS,
        50_000,
        () -> pass(new Epochs(3, 1), random));
  }

  @Test
  void one_pass_says_nothing_about_the_next() {
    Batching batching = new Epochs(3, 1);
    Random random = random();
    Chance.expectUniform(
        "Over 3 rows, the successive passes",
        pairs(ORDERS),
        10_000,
        () -> List.of(pass(batching, random), pass(batching, random)));
  }

  @Property
  void every_pass_uses_every_row_exactly_once(
      @ForAll @IntRange(min = 1, max = 10) int batchSize,
      @ForAll @IntRange(min = 0, max = 30) int otherRows,
      @ForAll @Seed long seed) {
    int rows = batchSize + otherRows;
    Batching batching = new Epochs(rows, batchSize);
    Random random = random(seed);
    for (int pass = 1; pass <= 3; pass++) {
      List<Integer> used = new ArrayList<>();
      draw(batching, random, (rows + batchSize - 1) / batchSize).forEach(used::addAll);
      Collections.sort(used);
      expectEqual("The rows of pass " + pass + ", sorted", used, range(rows));
    }
  }

  /** Returns one pass over three rows, in batches of one. */
  private static List<Integer> pass(Batching batching, Random random) {
    return List.of(batching.next(random)[0], batching.next(random)[0], batching.next(random)[0]);
  }

  private static void expectSizes(int rows, int size, int[] expected) {
    List<List<Integer>> batches = draw(new Epochs(rows, size), random(), expected.length);
    expectEqual(
        "The sizes in three passes over " + rows + " rows, in batches of " + size,
        batches.stream().mapToInt(List::size).toArray(),
        expected);
  }
}
