package descent.training;

import descent.core.Require;
import descent.core.Schedule;

/*
 * The bold driver
 *
 * Why guess the rate, when the loss can tell you? Speed up gently while things
 * go well, and brake hard when they do not. Step 1 uses the given rate. Each
 * later step compares the loss with that before the previous step:
 *
 *     η ← η / 2       if the loss rose
 *     η ← 1.1 η       otherwise
 *
 * and uses the new η. A step that made things worse is not undone.
 *
 * The rate climbs until it passes the limit 2/L, and then hovers about it. This
 * needs full batches: with sampled ones, the loss also rises by chance.
 */
public final class BoldDriver implements Schedule {
  private double rate;
  private double previousLoss;

  public BoldDriver(double firstRate) {
    this.rate = Require.positive("firstRate", firstRate);
  }

  @Override
  public double rate(int step, double loss) {
    if (step > 1) {
      rate *= loss > previousLoss ? 0.5 : 1.1; // η ← η / 2 if the loss rose, or else 1.1 η
    }
    previousLoss = loss;
    return rate;
  }
}
