package descent.core;

import java.util.Random;

/** A loss, a batching, an optimizer and a schedule, put together for one run. */
public interface Trainer {
  /** Moves {@code theta} in place until {@code stopping} ends the run. */
  Outcome train(double[] theta, Dataset data, Stopping stopping, Random random);
}
