package descent.judging;

import descent.rules.Digits;
import org.jacoco.core.analysis.ICounter;

/** How many lines or branches ran, or mistakes were caught, of how many. */
public record Share(int covered, int total) {
  public static Share of(ICounter counter) {
    return new Share(counter.getCoveredCount(), counter.getTotalCount());
  }

  /** Where there is nothing to cover, nothing is covered. */
  public double percent() {
    return total == 0 ? 0 : 100.0 * covered / total;
  }

  /** Rounds down, so that a figure never seems to meet a gate that it misses. */
  public String rounded() {
    return Digits.as("%.1f", Math.floor(percent() * 10) / 10);
  }

  /** Returns a percentage, or words where there can be none. */
  public String inWords() {
    return total == 0 ? "none to cover" : rounded() + "%";
  }

  public boolean isWhole() {
    return covered == total;
  }

  @Override
  public String toString() {
    return covered + "/" + total;
  }
}
