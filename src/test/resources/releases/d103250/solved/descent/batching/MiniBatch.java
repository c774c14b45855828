package descent.batching;

import descent.core.Batching;
import descent.core.Require;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/*
 * Mini-batches
 *
 * One row is cheap and noisy; all rows are exact and slow. The mean of B rows
 * has under 1/B of one row's variance, so a few dozen buy most of the calm.
 *
 *     batch = B distinct rows           each such set equally likely
 *
 * Every call draws afresh from all N rows, and returns a new array.
 *
 * Any fair method passes. A quick one is to deal from a deck of the indices:
 * for each of the first B places, swap in a card from that place or a later
 * one. The deck need not be put back in order between calls.
 */
public final class MiniBatch implements Batching {
  private final int batchSize;
  private final int[] deck;

  public MiniBatch(int rows, int batchSize) {
    this.batchSize = Require.batchSize(batchSize, rows);
    this.deck = IntStream.range(0, rows).toArray();
  }

  @Override
  public int[] next(Random random) {
    for (int place = 0; place < batchSize; place++) {
      int pick = place + random.nextInt(deck.length - place);
      int card = deck[pick];
      deck[pick] = deck[place];
      deck[place] = card;
    }
    return Arrays.copyOf(deck, batchSize);
  }
}
