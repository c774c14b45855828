package descent.checks.support;

import descent.core.Batching;
import descent.diagnosis.Readings;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The readings of any batching. Right answers use the generator in many ways, so these are facts
 * about the batches, and never the batches themselves.
 */
public final class SamplerProbe {
  private SamplerProbe() {}

  public static Readings read(
      BiFunction<Integer, Integer, Batching> create, int size, boolean inPasses) {
    Function<Integer, List<int[]>> ofTen = seed -> draw(create.apply(10, size), seed, 600);
    Supplier<List<int[]>> ofEight = () -> draw(create.apply(8, size), 1, 600);
    return new Readings()
        .counts("sizes", () -> ofTen.apply(1).stream().limit(7).mapToInt(batch -> batch.length))
        .counts("even sizes", () -> ofEight.get().stream().limit(7).mapToInt(batch -> batch.length))
        .counts("rows drawn", () -> rows(ofTen.apply(1)).distinct().sorted())
        .fact("rows are distinct", () -> ofTen.apply(1).stream().allMatch(SamplerProbe::distinct))
        .fact(
            "rows are neighbours", () -> ofTen.apply(1).stream().allMatch(SamplerProbe::neighbours))
        .fact(
            "later batches reach many rows",
            () -> rows(ofTen.apply(1).subList(300, 600)).distinct().count() > 5)
        .fact("a seed repeats", () -> same(ofTen.apply(1), ofTen.apply(1)))
        .fact("seeds differ", () -> !same(ofTen.apply(1), ofTen.apply(2)))
        .fact("passes are whole", () -> passes(ofEight.get()).allMatch(SamplerProbe::distinct))
        .fact(
            "three batches reach all ten rows",
            () ->
                IntStream.range(0, 50)
                    .allMatch(k -> rows(ofTen.apply(k).subList(0, 3)).distinct().count() == 10))
        .fact(
            "passes differ",
            () -> passes(ofEight.get()).map(Arrays::toString).distinct().count() > 1)
        .fact("arrays are new", () -> arraysAreNew(create.apply(10, size)))
        .counts("first draws", () -> firstDraws(create, size, inPasses));
  }

  /** Says whether a new batching's first draw varies at all, and whether it does so evenly. */
  private static IntStream firstDraws(
      BiFunction<Integer, Integer, Batching> create, int size, boolean inPasses) {
    int draws = 30_000;
    Random random = new Random(1);
    Map<Integer, Integer> counts = new HashMap<>();
    for (int i = 0; i < draws; i++) {
      int[] batch =
          inPasses
              ? create.apply(3, 3).next(random)
              : create.apply(size + 2, size).next(random).clone();
      if (!inPasses) {
        Arrays.sort(batch);
      }
      counts.merge(Arrays.hashCode(batch), 1, Integer::sum);
    }
    double each =
        (double) draws
            / (inPasses ? 6 : (size + 2) * (size == 1 ? 1 : size + 1) / Math.min(size, 2));
    boolean even = counts.values().stream().allMatch(n -> Math.abs(n - each) < 6 * Math.sqrt(each));
    return IntStream.of(counts.size() > 1 ? 1 : 0, even ? 1 : 0);
  }

  private static List<int[]> draw(Batching batching, long seed, int count) {
    Random random = Checks.random(seed);
    return Stream.generate(() -> batching.next(random).clone()).limit(count).toList();
  }

  private static IntStream rows(List<int[]> batches) {
    return batches.stream().flatMapToInt(IntStream::of);
  }

  /** Cuts the rows drawn into eights. */
  private static Stream<int[]> passes(List<int[]> batches) {
    int[] all = rows(batches).toArray();
    return IntStream.range(0, all.length / 8)
        .mapToObj(k -> Arrays.copyOfRange(all, 8 * k, 8 * k + 8));
  }

  private static boolean distinct(int[] batch) {
    return IntStream.of(batch).distinct().count() == batch.length;
  }

  private static boolean neighbours(int[] batch) {
    return IntStream.of(batch).max().orElse(0) - IntStream.of(batch).min().orElse(0) < batch.length;
  }

  private static boolean same(List<int[]> one, List<int[]> other) {
    return Arrays.deepEquals(one.toArray(), other.toArray());
  }

  public static boolean arraysAreNew(Batching batching) {
    Random random = new Random(1);
    return batching.next(random) != batching.next(random);
  }
}
