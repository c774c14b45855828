package descent.checks.support;

import descent.core.Batching;
import descent.diagnosis.Examination;
import descent.diagnosis.Finding;
import descent.diagnosis.Readings;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The readings of any batching. Right answers use the generator in many ways, so these are facts
 * about the batches, and never the batches themselves.
 */
public final class SamplerProbe {
  public static final String SAME_ARRAY =
      "You return the same array each time, so one batch changes another.";

  private SamplerProbe() {}

  public static Readings read(
      BiFunction<Integer, Integer, Batching> create, int size, boolean inPasses, boolean fresh) {
    if (fresh) {
      return uneven(create, size);
    }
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

  /** Reads seven rows, which batches of four do not divide. */
  private static Readings uneven(BiFunction<Integer, Integer, Batching> create, int size) {
    Supplier<List<int[]>> ofSeven = () -> draw(create.apply(7, size), 3, 200);
    return new Readings()
        .counts("sizes", () -> ofSeven.get().stream().limit(7).mapToInt(batch -> batch.length))
        .counts("rows drawn", () -> rows(ofSeven.get()).distinct().sorted())
        .fact(
            "batches vary",
            () -> ofSeven.get().stream().map(Arrays::toString).distinct().count() > 6);
  }

  /** Judges what every random batching must do. */
  public static void examine(Examination exam, IntFunction<Batching> ofRows) {
    long seed = exam.random().nextLong();
    Supplier<List<int[]>> batches = () -> draw(ofRows.apply(10), seed, 600);
    exam.expect(
        () -> rows(batches.get()).allMatch(row -> row >= 0 && row < 10),
        "You draw a row that does not exist. Rows count from 0 to N − 1.");
    exam.judge(
        () -> {
          Set<Integer> drawn = rows(batches.get()).boxed().collect(Collectors.toSet());
          List<Integer> never =
              IntStream.range(0, 10).boxed().filter(row -> !drawn.contains(row)).toList();
          String which =
              never.equals(List.of(0))
                  ? "the first row"
                  : never.equals(List.of(9)) ? "the last row" : "some rows";
          return never.isEmpty()
              ? Optional.empty()
              : Optional.of(
                  Finding.fact("In 600 batches from ten rows, you never draw " + which + "."));
        });
    exam.expect(
        () -> batches.get().stream().allMatch(SamplerProbe::distinct),
        "A batch of yours can hold the same row twice.");
    exam.expect(
        () -> same(batches.get(), batches.get()),
        "One seed does not give the same batches twice, so some of your randomness is not from the generator given.");
    exam.expect(
        () -> !same(batches.get(), draw(ofRows.apply(10), seed + 1, 600)),
        "Your batches are the same whatever generator is given.");
    exam.expect(() -> arraysAreNew(ofRows.apply(10)), SAME_ARRAY);
  }

  /** Judges a batching that draws each batch afresh, so that every set of rows is as likely. */
  public static void examineAfresh(
      Examination exam, BiFunction<Integer, Integer, Batching> create, int size) {
    examine(exam, rows -> create.apply(rows, size));
    long seed = exam.random().nextLong();
    exam.expect(
        () ->
            draw(create.apply(10, size), seed, 50).stream().allMatch(batch -> batch.length == size),
        "Your batches do not all have " + (size == 1 ? "exactly one row." : "B rows."));
    exam.expect(
        () ->
            isEven(exam.random(), random -> sortedText(create.apply(size + 2, size).next(random))),
        "Some batches come up more often than others.");
  }

  /** Says whether the outcomes that come up at all do so about equally often. */
  public static boolean isEven(Random random, Function<Random, String> outcome) {
    int draws = 6000;
    Map<String, Integer> counts = new HashMap<>();
    for (int i = 0; i < draws; i++) {
      counts.merge(outcome.apply(random), 1, Integer::sum);
    }
    double each = (double) draws / counts.size();
    return counts.values().stream().allMatch(n -> Math.abs(n - each) < 4 * Math.sqrt(each));
  }

  private static String sortedText(int[] batch) {
    return Arrays.toString(IntStream.of(batch).sorted().toArray());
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

  public static List<int[]> draw(Batching batching, long seed, int count) {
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
