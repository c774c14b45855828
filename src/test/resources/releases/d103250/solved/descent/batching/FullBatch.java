package descent.batching;

import descent.core.Batching;
import descent.core.Require;
import java.util.Random;
import java.util.stream.IntStream;

/*
 * The full batch
 *
 * Each step of training asks a Batching which rows to learn from, and gets
 * their indices. The simplest answer is all of them:
 *
 *     batch = {0, 1, …, N − 1}
 *
 * The gradient is then exact and the loss falls smoothly, but every step costs
 * a pass over the whole data set.
 *
 * Return a new array on every call: the caller may keep it or change it.
 */
public final class FullBatch implements Batching {
  private final int rows;

  public FullBatch(int rows) {
    this.rows = Require.atLeastOne("rows", rows);
  }

  @Override
  public int[] next(Random random) {
    return IntStream.range(0, rows).toArray();
  }
}
