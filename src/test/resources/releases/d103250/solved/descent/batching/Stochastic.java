package descent.batching;

import descent.core.Batching;
import descent.core.Require;
import java.util.Random;

/*
 * One random row
 *
 * The loss is a mean over rows, so its gradient is the mean of the rows'
 * gradients. One row picked at random therefore gives the right gradient on
 * average, at 1/N of the cost. The price is noise.
 *
 *     batch = {i}                       each i in 0 … N − 1 equally likely
 *
 * Every call picks afresh, so a row may come twice running. Draw from the
 * generator that you are handed: a run can then be repeated from its seed.
 */
public final class Stochastic implements Batching {
  private final int rows;

  public Stochastic(int rows) {
    this.rows = Require.atLeastOne("rows", rows);
  }

  @Override
  public int[] next(Random random) {
    return new int[] {random.nextInt(rows)};
  }
}
