package descent.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;

/** Backs the bound that AnnealingTest states for leaving a local minimum. */
class AnnealingBoundTest {
  private static final double CELL = 0.02;
  private static final int REACH = 25;
  private static final double LEFT = -1;

  private static double loss(int cell) {
    double x = LEFT + cell * CELL;
    return Math.pow(x * x - 1, 2) + 0.3 * x;
  }

  /** Follows the chance of being in each cell of a grid, never yet having been low enough. */
  @Test
  void right_code_all_but_never_stays_in_the_upper_well() {
    int trapped = (int) Math.round((0.96 - LEFT) / CELL);
    double[] loss = IntStream.range(0, 250).mapToDouble(AnnealingBoundTest::loss).toArray();
    double[] chance = new double[loss.length];
    chance[trapped] = 1;
    for (int step = 0; step < 4000; step++) {
      double temperature = 10 * Math.pow(0.9995, step);
      double[] next = new double[chance.length];
      for (int from = 0; from < chance.length; from++) {
        for (int to = from - REACH; to <= from + REACH && chance[from] > 0; to++) {
          // The grid runs from the lower well to where the loss is over 200. Moves off it are
          // refused.
          boolean inside = to >= 0 && to < loss.length;
          double accepted =
              inside ? Math.min(1, Math.exp((loss[from] - loss[to]) / temperature)) : 0;
          double share = chance[from] / (2 * REACH + 1);
          next[from] += share * (1 - accepted);
          if (inside && loss[to] > loss[trapped] - 0.3) {
            next[to] += share * accepted;
          }
        }
      }
      chance = next;
    }
    assertThat(StatUtils.sum(chance)).isPositive().isLessThan(1e-12);
  }
}
