package descent.checks.search;

import descent.diagnosis.Examination;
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
  public Readings read(boolean fresh) {
    Random random = new Random(1);
    double ground = fresh ? 2 : 0;
    Annealing reused = new Annealing(3, 0.4, random);
    return new Readings()
        .frequencies(
            "acceptances",
            0.03,
            () -> acceptances(() -> new Annealing(3, 0.4, random), ground, RUNS))
        .frequencies(
            "acceptances in later runs", 0.03, () -> acceptances(() -> reused, ground, RUNS))
        .numbers("the point returned", () -> hotWalk(5, 3, 1, 4))
        .numbers("a best start", () -> hotWalk(0, 3, 1, 4))
        .fact("a seed repeats", () -> Arrays.equals(seeded(), seeded()));
  }

  /** Returns how often each of the first three rises of 1 is accepted, from J = {@code ground}. */
  private static double[] acceptances(Supplier<Annealing> annealing, double ground, int runs) {
    double[] accepted = new double[3];
    for (int run = 0; run < runs; run++) {
      double[] before = climb(annealing.get(), ground, 4);
      Arrays.setAll(accepted, k -> accepted[k] + (before[k + 1] > before[k] ? 1.0 / runs : 0));
    }
    return accepted;
  }

  private static double[] seeded() {
    return climb(new Annealing(1.5, 0.999, new Random(1)), 0, 100);
  }

  private static double[] climb(Annealing annealing, double ground, int steps) {
    double[] before = new double[steps];
    AtomicInteger step = new AtomicInteger();
    annealing.minimize(
        at -> ground + at[0], new double[1], at -> before[step.getAndIncrement()] = at[0]++, steps);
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

  @Override
  public void examine(Examination exam) {
    Random random = exam.random();
    AtomicInteger tried = new AtomicInteger();
    new Annealing(3, 0.4, random)
        .minimize(at -> at[0], new double[1], at -> tried.incrementAndGet(), 5);
    exam.expect(() -> tried.get() == 5, "Asked for 5 steps, you try " + tried + " candidates.");
    double[] low = acceptances(() -> new Annealing(3, 0.4, random), 0, 3000);
    double[] high = acceptances(() -> new Annealing(3, 0.4, random), 2, 3000);
    boolean level = Math.abs(low[0] - high[0]) < 0.06;
    boolean starts = Math.abs(high[0] - Math.exp(-1 / 3.0)) < 0.04;
    exam.expect(
        () -> level,
        "Your chance of taking a rise depends on how high J already is. It should depend on the rise and T alone.");
    String often =
        high[0] > 0.999
            ? "every time"
            : high[0] == 0 ? "never" : high[0] > 0.72 ? "too often" : "too seldom";
    exam.expect(
        () -> starts || !level,
        "At T = 3, you take a rise of 1 "
            + often
            + ". The chance should be exp(−1/3), about 0.72.");
    exam.expect(
        () -> !starts || Math.abs(high[1] - Math.exp(-1 / 1.2)) < 0.04,
        "Your first step's chance is right, but not your second's. T should be multiplied by the cooling after every step.");
    exam.expect(
        () ->
            new Annealing(1e-9, 0.5, random)
                    .minimize(at -> at[0], new double[] {10}, at -> at[0]--, 3)[0]
                == 7,
        "After three steps that each go down by 1, you do not return the point that is 3 lower.");
    exam.expect(
        () -> hotWalk(5, 3, 1, 4)[0] == 1 || hotWalk(5, 3, 1)[0] != 1,
        "When the walk goes uphill at the end, you do not return the best point that it has seen.");
    exam.expect(
        () -> hotWalk(0, 3, 1, 4)[0] == 0 || hotWalk(5, 3, 1, 4)[0] != 1,
        "When the start is the best point, you return another.");
    exam.expect(
        () -> hotWalk(5, 3, 1, 4)[1] == 5, "You change the start array, which is the caller's.");
    exam.expect(
        () -> Arrays.equals(seeded(), seeded()),
        "One seed does not give the same walk twice, so some of your randomness is not from the generator given.");
  }
}
