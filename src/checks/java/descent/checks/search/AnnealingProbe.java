package descent.checks.search;

import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.search.Annealing;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.apache.commons.math3.util.MathArrays;

public final class AnnealingProbe implements Probe {
  private static final int RUNS = 20_000;

  @Override
  public Readings read() {
    Random random = new Random(1);
    Annealing reused = new Annealing(3, 0.4, random);
    return new Readings()
        .frequencies("acceptances", 0.03, () -> acceptances(() -> new Annealing(3, 0.4, random)))
        .frequencies("acceptances in later runs", 0.03, () -> acceptances(() -> reused))
        .numbers("the point returned", () -> hotWalk(5, 3, 1, 4))
        .numbers("a best start", () -> hotWalk(0, 3, 1, 4))
        .fact("a seed repeats", () -> Arrays.equals(seeded(), seeded()));
  }

  /** Returns how often each of the first three rises of 1 is accepted. */
  private static double[] acceptances(Supplier<Annealing> annealing) {
    double[] accepted = new double[3];
    for (int run = 0; run < RUNS; run++) {
      double[] before = climb(annealing.get(), 4);
      Arrays.setAll(accepted, k -> accepted[k] + (before[k + 1] > before[k] ? 1.0 / RUNS : 0));
    }
    return accepted;
  }

  private static double[] seeded() {
    return climb(new Annealing(1.5, 0.999, new Random(1)), 100);
  }

  private static double[] climb(Annealing annealing, int steps) {
    double[] before = new double[steps];
    AtomicInteger step = new AtomicInteger();
    annealing.minimize(
        at -> at[0], new double[1], at -> before[step.getAndIncrement()] = at[0]++, steps);
    return before;
  }

  /** Visits the heights in turn, too hot to refuse any, and returns the result and the start. */
  private static double[] hotWalk(double... heights) {
    AtomicInteger step = new AtomicInteger();
    double[] start = {heights[0]};
    double[] best =
        new Annealing(1e12, 0.9, new Random(1))
            .minimize(
                at -> at[0],
                start,
                at -> at[0] = heights[step.incrementAndGet()],
                heights.length - 1);
    return MathArrays.concatenate(best, start);
  }
}
