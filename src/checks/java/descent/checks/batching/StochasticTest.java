package descent.checks.batching;

import static descent.checks.support.Expect.expectEqual;

import descent.batching.Stochastic;
import descent.checks.support.Chance;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.SamplerChecks;
import descent.core.Batching;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class StochasticTest extends SamplerChecks {
  @Override
  protected Batching create(int rows, int batchSize) {
    return new Stochastic(rows);
  }

  @Test
  void each_of_six_rows_is_equally_likely() {
    Batching batching = new Stochastic(6);
    Random random = random();
    // In 12,000 draws, each of the 6 batches should come up about 2,000 times.
    Chance.expectUniform(
        "Of the rows 0 to 5, the batch",
        List.of(List.of(0), List.of(1), List.of(2), List.of(3), List.of(4), List.of(5)),
        12_000,
        () -> list(batching.next(random)));
  }

  @Test
  void one_draw_says_nothing_about_the_next() {
    expectNoMemory(3, 1, List.of(List.of(0), List.of(1), List.of(2)));
  }

  @Test
  void the_gradient_is_right_on_average() {
    expectGradientsAsIn(Golden.of("stochastic", "worked"));
  }

  /** A given row is missed in 40·N fair draws with a chance below e⁻⁴⁰. */
  @Property(tries = 20)
  void every_row_comes_up_sooner_or_later(
      @ForAll @IntRange(min = 1, max = 30) int rows, @ForAll @Seed long seed) {
    Set<Integer> seen = new TreeSet<>();
    draw(new Stochastic(rows), random(seed), 40 * rows).forEach(seen::addAll);
    expectEqual("The rows drawn in " + 40 * rows + " calls", List.copyOf(seen), range(rows));
  }
}
