package descent.subjects;

import descent.core.Batching;
import java.util.Random;
import java.util.stream.IntStream;

/** Goes round the rows in their order, from a new starting row in each pass. */
public final class Passes implements Batching {
  private final int rows;
  private final int batchSize;
  private int row;
  private int left;

  public Passes(int rows, int batchSize) {
    this.rows = rows;
    this.batchSize = batchSize;
  }

  @Override
  public int[] next(Random random) {
    if (left == 0) {
      row = random.nextInt(rows);
      left = rows;
    }
    int size = batchSize;
    if (left < batchSize) {
      size = left;
    }
    int[] batch = IntStream.range(row, row + size).map(i -> i % rows).toArray();
    row += size;
    left -= size;
    return batch;
  }
}
