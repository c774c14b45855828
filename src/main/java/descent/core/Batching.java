package descent.core;

import java.util.Random;

/** Chooses the rows that each step learns from. */
public interface Batching {
  /** Returns the next batch's row indices in a new array, using no randomness but that given. */
  int[] next(Random random);
}
