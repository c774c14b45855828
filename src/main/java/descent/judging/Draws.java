package descent.judging;

import java.util.SplittableRandom;
import java.util.function.Supplier;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Seeds each property, and counts its tries. The checks' hook into jqwik calls this. */
public final class Draws {
  /** A seed as {@code --seed} gives it, or else a common one, in which no name has a part. */
  record Seed(long number, boolean common) {
    long of(String label) {
      return common ? new SplittableRandom(number).nextLong() : number * 31 + label.hashCode();
    }
  }

  private static Seed chosen;
  private static long tries;

  private Draws() {}

  /** Gives a property its inputs, from the run's seed unless another has been chosen. */
  public static void sow(PropertyLifecycleContext property, long ofTheRun) {
    Seed seed = chosen == null ? new Seed(ofTheRun, false) : chosen;
    property.attributes().setSeed(Long.toString(seed.of(property.label())));
    if (chosen != null) {
      property.attributes().setShrinking(ShrinkingMode.OFF);
    }
  }

  /** Notes that a property is about to get generated inputs. */
  public static void beginTry() {
    tries++;
  }

  /** Returns a count that only grows. */
  static long tries() {
    return tries;
  }

  static <T> T from(Seed seed, Supplier<T> run) {
    chosen = seed;
    try {
      return run.get();
    } finally {
      chosen = null;
    }
  }
}
