package descent.lab;

import java.util.stream.IntStream;
import org.apache.commons.math3.random.MersenneTwister;

/** Draws exactly the numbers that NumPy's {@code RandomState} and PyTorch draw from one seed. */
final class NumpyRandom {
  private final MersenneTwister words;
  private double spareNormal = Double.NaN;

  NumpyRandom(int seed) {
    words = new MersenneTwister(seed);
  }

  /** Returns 53 random bits from two words, as a number in [0, 1). */
  double uniform() {
    long high = Integer.toUnsignedLong(words.nextInt()) >>> 5;
    long low = Integer.toUnsignedLong(words.nextInt()) >>> 6;
    return ((high << 26) + low) / 0x1p53;
  }

  /** Returns PyTorch's single-precision uniform, which has 24 bits. */
  double floatUniform() {
    return (words.nextInt() & 0xFFFFFF) / 0x1p24;
  }

  /** Returns a standard normal. The polar method makes two at a time. */
  double normal() {
    if (!Double.isNaN(spareNormal)) {
      double spare = spareNormal;
      spareNormal = Double.NaN;
      return spare;
    }
    double first;
    double second;
    double radiusSquared;
    do {
      first = 2 * uniform() - 1;
      second = 2 * uniform() - 1;
      radiusSquared = first * first + second * second;
    } while (radiusSquared >= 1 || radiusSquared == 0);
    double factor = Math.sqrt(-2 * StrictMath.log(radiusSquared) / radiusSquared);
    spareNormal = factor * first;
    return factor * second;
  }

  /** Returns 0 to {@code size - 1}, shuffled. */
  int[] permutation(int size) {
    int[] order = IntStream.range(0, size).toArray();
    for (int i = size - 1; i > 0; i--) {
      int mask = -1 >>> Integer.numberOfLeadingZeros(i);
      int j;
      do {
        j = words.nextInt() & mask;
      } while (j > i);
      int moved = order[i];
      order[i] = order[j];
      order[j] = moved;
    }
    return order;
  }
}
