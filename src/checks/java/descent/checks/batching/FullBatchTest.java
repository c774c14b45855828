package descent.checks.batching;

import static descent.checks.support.Expect.expectEqual;

import descent.batching.FullBatch;
import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.core.Batching;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class FullBatchTest extends Checks {
  @Test
  void the_batch_holds_the_index_of_every_row() {
    // Four rows have the indices 0 to 4 − 1.
    expectBatch(4, new int[] {0, 1, 2, 3});
    for (Golden golden : Golden.all("full-batch")) {
      expectBatch(golden.count("rows"), golden.indices("batch"));
    }
  }

  @Property(tries = 50)
  void is_whole_again_on_every_call(@ForAll @IntRange(min = 1, max = 1000) int rows) {
    Batching batching = new FullBatch(rows);
    for (int call = 1; call <= 3; call++) {
      int[] batch = batching.next(random());
      expectEqual("The size of batch " + call, batch.length, rows);
      expectEqual(
          call == 1
              ? "The first batch, sorted"
              : "A later batch, sorted, once the caller has filled the last with -1",
          sorted(batch),
          IntStream.range(0, rows).toArray());
      Arrays.fill(batch, -1); // The caller may do as it likes with its batch.
    }
  }

  private static void expectBatch(int rows, int[] expected) {
    int[] batch = new FullBatch(rows).next(random());
    expectEqual("The batch of " + rows + " rows, sorted", sorted(batch), expected);
  }

  private static int[] sorted(int[] batch) {
    return Arrays.stream(batch).sorted().toArray();
  }
}
