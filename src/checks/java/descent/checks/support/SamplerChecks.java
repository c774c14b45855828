package descent.checks.support;

import static descent.checks.support.Expect.expectThat;

import descent.checks.support.Kinds.Seed;
import descent.core.Batching;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** What every random batching must show, and ways to look at its batches. */
public abstract class SamplerChecks extends Checks {
  protected abstract Batching create(int rows, int batchSize);

  @Property(tries = 20)
  public void the_generator_alone_decides_the_batches(@ForAll @Seed long seed) {
    List<List<Integer>> batches = draw(create(10, 3), random(seed), 20);
    expectThat(
        batches.equals(draw(create(10, 3), random(seed), 20)),
        "Two runs from one seed drew different batches.");
    expectThat(
        !batches.equals(draw(create(10, 3), random(seed + 1), 20)),
        "Two runs from different seeds drew the same batches.");
  }

  @Property(tries = 20)
  public void a_batch_may_be_kept_or_changed_by_the_caller(
      @ForAll @Seed long seed, @ForAll @IntRange(min = 1, max = 4) int batchSize) {
    Batching batching = create(4, batchSize);
    Random random = random(seed);
    int[] first = batching.next(random);
    expectThat(first.length > 0, "The first batch is empty.");
    Arrays.fill(first, -1);
    for (List<Integer> later : draw(batching, random, 8)) {
      expectThat(!later.contains(-1), "Changing one batch changed a later one.");
    }
    expectThat(first[0] == -1, "Drawing a batch changed an earlier one.");
  }

  /** Expects the mean and the variance of the batch's gradient that listing all batches gives. */
  protected final void expectGradientsAsIn(Golden golden) {
    Batching batching = create(golden.count("rows"), golden.count("size"));
    double[] ofRow = golden.vector("rowGradients");
    double full = golden.number("fullGradient");
    double[] gradients = new double[20_000];
    double[] squaredErrors = new double[gradients.length];
    Random random = random();
    for (int i = 0; i < gradients.length; i++) {
      int[] batch = batching.next(random);
      for (int row : batch) {
        gradients[i] += ofRow[row] / batch.length;
      }
      squaredErrors[i] = (gradients[i] - full) * (gradients[i] - full);
    }
    double widest = 0;
    for (int[] batch : golden.batches("batches")) {
      double gradient = Arrays.stream(batch).mapToDouble(row -> ofRow[row]).sum() / batch.length;
      widest = Math.max(widest, Math.abs(gradient - full));
    }
    String of = " of the gradient, in batches of " + golden.count("size");
    Chance.expectMean("The mean" + of, gradients, 2 * widest, full);
    Chance.expectMean(
        "The variance" + of, squaredErrors, widest * widest, golden.number("variance"));
  }

  /** Expects every pair of possible batches to follow one another equally often. */
  protected final void expectNoMemory(int rows, int batchSize, List<List<Integer>> possible) {
    Batching batching = create(rows, batchSize);
    Random random = random();
    Chance.expectUniform(
        "Of " + rows + " rows, the successive batches",
        pairs(possible),
        10_000,
        () -> List.of(sorted(batching.next(random)), sorted(batching.next(random))));
  }

  protected static List<List<Integer>> draw(Batching batching, Random random, int batches) {
    return Stream.generate(() -> list(batching.next(random))).limit(batches).toList();
  }

  protected static <T> List<List<T>> pairs(List<T> items) {
    return items.stream().flatMap(one -> items.stream().map(two -> List.of(one, two))).toList();
  }

  protected static List<Integer> range(int rows) {
    return list(IntStream.range(0, rows).toArray());
  }

  protected static List<Integer> sorted(int[] batch) {
    List<Integer> rows = list(batch);
    Collections.sort(rows);
    return rows;
  }

  protected static List<Integer> list(int[] batch) {
    List<Integer> rows = new ArrayList<>(batch.length);
    for (int row : batch) {
      rows.add(row);
    }
    return rows;
  }
}
