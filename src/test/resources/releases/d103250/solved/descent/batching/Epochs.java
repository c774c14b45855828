package descent.batching;

import descent.core.Batching;
import descent.core.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/*
 * Epochs
 *
 * Drawing every batch afresh leaves about a third of the rows unseen after N
 * draws. Most training goes in passes instead, called epochs, that each use
 * every row exactly once:
 *
 *     at the start of each pass, shuffle the rows: every order equally likely
 *     batch = the next B rows, or all that are left of this pass
 *
 * Ten rows in batches of four give sizes 4, 4, 2, 4, 4, 2, … The short batch
 * is kept, no batch is empty, and the first pass is shuffled like the others.
 *
 * Collections.shuffle(list, random) shuffles fairly.
 */
public final class Epochs implements Batching {
  private final int batchSize;
  private final List<Integer> order;

  /** How many rows of this pass have been handed out. */
  private int used;

  public Epochs(int rows, int batchSize) {
    this.batchSize = Require.batchSize(batchSize, rows);
    this.order = new ArrayList<>(IntStream.range(0, rows).boxed().toList());
  }

  @Override
  public int[] next(Random random) {
    if (used == 0) {
      Collections.shuffle(order, random);
    }
    int[] batch = new int[Math.min(batchSize, order.size() - used)];
    for (int i = 0; i < batch.length; i++) {
      batch[i] = order.get(used + i);
    }
    used = (used + batch.length) % order.size();
    return batch;
  }
}
