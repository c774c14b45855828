package descent.checks.search;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Expect.expectThat;

import descent.checks.support.Chance;
import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.Kinds.Slope;
import descent.search.Annealing;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;

class AnnealingTest extends Checks {
  private static final ToDoubleFunction<double[]> HEIGHT = theta -> theta[0];

  @Test
  void takes_every_step_downhill_even_when_cold() {
    double[] start = {10};
    // On J = θ each nudge has Δ = −1, and so is taken: 10 → 9 → 8 → 7.
    double[] best = new Annealing(1e-9, 0.5, random()).minimize(HEIGHT, start, at -> at[0]--, 3);
    expectClose("The best θ on J = θ, after 3 nudges of −1 from 10", best, new double[] {7});
    expectClose("The start array afterwards", start, new double[] {10});
    double[] pair = {10, 20};
    new Annealing(1e-9, 0.5, random())
        .minimize(HEIGHT, pair, at -> Arrays.setAll(at, j -> at[j] - 1), 3);
    expectClose("A start array of two parameters afterwards", pair, new double[] {10, 20});
  }

  @Test
  void takes_a_step_on_the_level_and_when_cold_none_uphill() {
    // From its second step on T is 0, as it is in any long run, and exp(−0/T) is NaN.
    Annealing cold = new Annealing(1e-9, 0, random());
    expectClose(
        "θ before each nudge of +1, on J = 0", walk(cold, at -> 0, 1), new double[] {0, 1, 2, 3});
    expectClose("θ before each nudge of +1, on J = θ", walk(cold, HEIGHT, 1), new double[4]);
  }

  @Test
  void accepts_a_rise_with_chance_exp_of_minus_delta_over_t_as_it_cools() {
    Random random = random();
    for (Golden golden : Golden.all("annealing")) {
      Annealing annealing =
          new Annealing(golden.number("temperature"), golden.number("cooling"), random);
      double rise = golden.number("rise");
      int[] accepted = new int[3];
      for (int run = 0; run < 10_000; run++) {
        double[] before = walk(annealing, HEIGHT, rise);
        Arrays.setAll(accepted, k -> accepted[k] + (before[k + 1] > before[k] ? 1 : 0));
      }
      for (int k = 0; k < accepted.length; k++) {
        String what =
            "From J = 0 and T = %s with cooling %s, %sthe rise of %s in step %d was accepted"
                .formatted(
                    golden.text("temperature"),
                    golden.text("cooling"),
                    k == 0 ? "" : "step " + k + " is right, but ",
                    golden.text("rise"),
                    k + 1);
        Chance.expectFrequency(what, accepted[k], 10_000, golden.vector("chances")[k]);
      }
    }
    expectARiseAfterAFall(8, 1, random);
    expectARiseAfterAFall(0.0625, 2, random);
  }

  @Property
  void returns_the_best_point_seen_the_start_included(
      @ForAll Gradients visits, @ForAll @Slope double start) {
    double[] heights =
        IntStream.rangeClosed(1, visits.steps()).mapToDouble(t -> visits.at(t, 0)).toArray();
    AtomicInteger next = new AtomicInteger();
    Consumer<double[]> jump = at -> at[0] = heights[next.getAndIncrement() % heights.length];
    double[] best =
        new Annealing(1e9, 0.9, random())
            .minimize(HEIGHT, new double[] {start, 1}, jump, heights.length);
    expectClose(
        about(
            "The best θ on J = θ₀, of a hot walk from [%s, 1] in which θ₀ goes %s", start, heights),
        best,
        new double[] {Math.min(start, StatUtils.min(heights)), 1});
    expectEqual("The candidates tried", next.get(), heights.length);
  }

  @Property(tries = 10)
  void the_generator_alone_decides_the_walk(@ForAll @Seed long seed) {
    expectThat(
        Arrays.deepEquals(walks(seed), walks(seed)),
        "Two runs from one seed took different walks.");
    expectThat(
        !Arrays.deepEquals(walks(seed), walks(seed + 1)),
        "Two runs from different seeds took the same walk.");
  }

  /**
   * T stays above the ridge's height. Following the chances of every walk, as AnnealingBoundTest
   * does, shows that fewer than one in 10¹² stays out of the lower well for all 4000 steps.
   */
  @Property(tries = 5)
  void leaves_a_local_minimum_that_traps_descent(@ForAll @Seed long seed) {
    ToDoubleFunction<double[]> twoWells = at -> Math.pow(at[0] * at[0] - 1, 2) + 0.3 * at[0];
    double[] trapped = {1};
    for (int step = 0; step < 100; step++) {
      trapped[0] -= 0.05 * (4 * trapped[0] * (trapped[0] * trapped[0] - 1) + 0.3);
    }
    Random nudges = random(seed + 1);
    double[] best =
        new Annealing(10, 0.9995, random(seed))
            .minimize(twoWells, trapped.clone(), at -> at[0] += nudges.nextDouble(-0.5, 0.5), 4000);
    expectAtMost(
        "The best loss on (θ² − 1)² + 0.3θ, against descent's less 0.3",
        twoWells.applyAsDouble(best),
        twoWells.applyAsDouble(trapped) - 0.3);
  }

  private static Object[] walks(long seed) {
    Annealing annealing = new Annealing(1.5, 0.99, random(seed));
    return Stream.generate(() -> walk(annealing, HEIGHT, 1)).limit(20).toArray();
  }

  /** Returns where θ was before each of four nudges, which shows the fate of the first three. */
  private static double[] walk(Annealing annealing, ToDoubleFunction<double[]> loss, double by) {
    DoubleStream.Builder before = DoubleStream.builder();
    Consumer<double[]> nudge =
        at -> {
          before.add(at[0]);
          at[0] += by;
        };
    annealing.minimize(loss, new double[1], nudge, 4);
    double[] visited = before.build().toArray();
    expectThat(
        visited.length == 4, "Four steps should try four candidates, not %s.", visited.length);
    return visited;
  }

  /** With three parameters, the walk falls to a new best below 0, and is then offered a rise. */
  private static void expectARiseAfterAFall(double temperature, int fall, Random random) {
    Annealing annealing = new Annealing(temperature, 0.7, random);
    double[] moves = new double[fall + 2];
    moves[fall - 1] = -4 * temperature;
    moves[fall] = 1.25 * temperature;
    int accepted = 0;
    for (int run = 0; run < 4000; run++) {
      double[] before = new double[moves.length];
      AtomicInteger step = new AtomicInteger();
      Consumer<double[]> nudge =
          at -> {
            int k = step.getAndIncrement() % moves.length;
            before[k] = at[0];
            at[0] += moves[k];
          };
      annealing.minimize(HEIGHT, new double[3], nudge, moves.length);
      expectClose("θ₀ on J = θ₀, after a nudge from 0 to below 0", before[fall], moves[fall - 1]);
      accepted += before[fall + 1] > before[fall] ? 1 : 0;
    }
    String what =
        about(
                "With 3 parameters, from J = 0 and T = %s with cooling 0.7, after a fall to %s in step %s,\nthe rise of %s in the next step was accepted",
                temperature, moves[fall - 1], fall, moves[fall])
            .get();
    Chance.expectFrequency(what, accepted, 4000, Math.exp(-1.25 / Math.pow(0.7, fall)));
  }
}
