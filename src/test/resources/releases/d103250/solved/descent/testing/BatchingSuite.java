package descent.testing;

import static org.assertj.core.api.Assertions.assertThat;

import descent.core.Batching;
import descent.subjects.Given;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/*
 * Test every size
 *
 * Given.passes(rows, batchSize), for 1 ≤ batchSize ≤ rows, returns a Batching.
 * Each next(random) gives an int[] of row numbers, counted from 0. It promises
 * this of every pass, and says nothing of the order:
 *
 *     each row comes exactly once
 *     every batch has batchSize rows, but the last, which has what is left
 *
 * Mistakes hide at the edges: sizes that divide, sizes that do not, and the
 * change from one pass to the next. A property finds them without being told.
 * When it fails, jqwik shrinks the sizes to the smallest that still fail, so
 * you debug 3 rows in batches of 2, and never 97 in batches of 13.
 *
 * Here one input limits the other. Assume.that(batchSize <= rows) rejects a try
 * that breaks the limit. jqwik gives up if it rejects too many.
 *
 * Take randomness from a seed, as in new Random(1), so that a failure repeats.
 *     assertThat(list).containsExactlyInAnyOrderElementsOf(otherList)
 */
public final class BatchingSuite {
  @Property
  void each_pass_has_each_row_once(
      @ForAll @IntRange(min = 1, max = 12) int rows,
      @ForAll @IntRange(min = 1, max = 6) int batchSize) {
    Assume.that(batchSize <= rows);
    Batching batching = Given.passes(rows, batchSize);
    Random random = new Random(1);
    for (int pass = 1; pass <= 3; pass++) {
      List<Integer> dealt = new ArrayList<>();
      for (int left = rows; left > 0; left -= batchSize) {
        int[] batch = batching.next(random);
        assertThat(batch).as("a batch of pass %d", pass).hasSize(Math.min(batchSize, left));
        Arrays.stream(batch).forEach(dealt::add);
      }
      assertThat(dealt)
          .as("pass %d", pass)
          .containsExactlyInAnyOrderElementsOf(IntStream.range(0, rows).boxed().toList());
    }
  }
}
