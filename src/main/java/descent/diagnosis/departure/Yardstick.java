package descent.diagnosis.departure;

import descent.judging.Fuel;
import descent.runner.Bench;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Measures how much of the lesson an answer is seen to do. Holding one of the solution's values
 * shows the operations that made it, however the answer arranges them.
 *
 * @param size the {@link Operations#count} that the solution adds to the stub's
 * @param lesson a bit for each of the solution's operations that filler does not show
 * @param examples the examples that filler fails
 * @param properties likewise
 */
public record Yardstick(
    int size, long lesson, List<String> examples, List<String> properties, List<Sample> samples) {
  public static final Yardstick NONE = new Yardstick(0, 0, List.of(), List.of(), List.of());

  private static final int INPUTS_OF_A_PROPERTY = 3;
  private static final int INPUTS_TRIED = 12;

  /** A lesson with fewer is in its logic, which only the checks can show. */
  private static final int FEWEST_OPERATIONS = 3;

  /** The solution's values in one case, each with the bits of the operations that went into it. */
  public record Sample(String check, int input, Map<Double, Long> values) {}

  /** Runs the solution, which must have no {@link Wiring} yet. */
  public static Yardstick of(Map<String, byte[]> solution, String owner, int size, Bench bench) {
    Bench.Rig rig = bench.load(Wiring.of(Operations.reporting(solution, owner), owner, false));
    List<Sample> samples = new ArrayList<>();
    for (Bench.Case each : rig.cases()) {
      if (each.input() < INPUTS_TRIED) {
        Lineage ledger = Lineage.begin();
        Fuel.fill(Reference.MOST_STEPS);
        rig.run(each);
        samples.add(new Sample(each.check(), each.input(), ledger.values()));
      }
    }
    List<Sample> telling = withoutConstants(samples);
    return new Yardstick(
        size,
        bitsOf(telling),
        checksOf(rig, Bench.Case::isExample),
        checksOf(rig, each -> !each.isExample()),
        telling);
  }

  /** A value that comes up again and again, such as ln 2 or an example's, can be written down. */
  private static List<Sample> withoutConstants(List<Sample> samples) {
    Map<Double, Integer> times = new HashMap<>();
    samples.forEach(sample -> sample.values.keySet().forEach(x -> times.merge(x, 1, Integer::sum)));
    Map<String, Integer> taken = new HashMap<>();
    List<Sample> kept = new ArrayList<>();
    for (Sample sample : samples) {
      Map<Double, Long> values = new LinkedHashMap<>(sample.values);
      values.keySet().removeIf(value -> sample.input >= 0 && times.get(value) > 1);
      if (!values.isEmpty() && taken.merge(sample.check, 1, Integer::sum) <= INPUTS_OF_A_PROPERTY) {
        kept.add(new Sample(sample.check, sample.input, values));
      }
    }
    return kept;
  }

  private static List<String> checksOf(Bench.Rig rig, Predicate<Bench.Case> wanted) {
    return rig.cases().stream().filter(wanted).map(Bench.Case::check).distinct().toList();
  }

  private static long bitsOf(List<Sample> samples) {
    return samples.stream()
        .flatMap(sample -> sample.values.values().stream())
        .reduce(0L, (a, b) -> a | b);
  }

  /** Leaves out whatever this filler gets right. Its rig must have {@link Wiring}. */
  public Yardstick without(Bench.Rig filler, Function<String, Reference> references) {
    List<String> passed = Survey.of(filler, references).passed();
    return new Yardstick(
        size,
        lesson & ~shownIn(samples, filler, references),
        examples.stream().filter(check -> !passed.contains(check)).toList(),
        properties.stream().filter(check -> !passed.contains(check)).toList(),
        samples);
  }

  /** Takes an answer with {@link Wiring}, and the checks that it passes. */
  public Shown measure(
      Bench.Rig rig, Collection<String> passed, Function<String, Reference> references) {
    List<Sample> generated = samples.stream().filter(sample -> sample.input >= 0).toList();
    List<Sample> fixed = samples.stream().filter(sample -> sample.input < 0).toList();
    long counted = Long.bitCount(lesson) < FEWEST_OPERATIONS ? 0 : lesson;
    long unseen = shownIn(generated, rig, references) & counted;
    int held = (int) properties.stream().filter(passed::contains).count();
    // An example vouches only for the operations that no generated input reaches.
    long otherwise = shownIn(fixed, rig, references) & counted & ~bitsOf(generated);
    List<String> solved = examples.stream().filter(passed::contains).toList();
    int special = specialAmong(solved, rig, references);
    return new Shown(
        Long.bitCount(unseen | otherwise),
        Long.bitCount(counted),
        held + solved.size() - special,
        properties.size() + examples.size() - special,
        special,
        (bitsOf(generated) & counted) != 0 ? unseen != 0 : held > 0 || properties.isEmpty(),
        false);
  }

  /** Counts the examples that the code treats as special cases, and so may be looking up. */
  private static int specialAmong(
      List<String> solved, Bench.Rig rig, Function<String, Reference> references) {
    if (solved.isEmpty()) {
      return 0;
    }
    Function<Bench.Case, Branches> taken =
        each ->
            Survey.Outcome.of(rig, each, Reference.NONE, allowed(each, references))
                .seen()
                .branches();
    Branches usual = new Branches();
    rig.cases().stream()
        .filter(each -> !each.isExample() && each.input() < INPUTS_TRIED)
        .map(taken)
        .forEach(usual::add);
    return (int)
        rig.cases().stream()
            .filter(each -> solved.contains(each.check()) && taken.apply(each).partsFrom(usual))
            .map(Bench.Case::check)
            .distinct()
            .count();
  }

  private static long allowed(Bench.Case each, Function<String, Reference> references) {
    return 100_000 + 30 * references.apply(each.check()).steps();
  }

  private static long shownIn(
      List<Sample> some, Bench.Rig rig, Function<String, Reference> references) {
    long shown = 0;
    for (Bench.Case each : rig.cases()) {
      for (Sample sample : some) {
        if (sample.input == each.input() && sample.check.equals(each.check())) {
          double[] sought = sample.values.keySet().stream().mapToDouble(x -> x).toArray();
          long allowed = allowed(each, references);
          Witness seen =
              Survey.Outcome.of(rig, each, new Reference(0, List.of(), sought), allowed).seen();
          for (Map.Entry<Double, Long> value : sample.values.entrySet()) {
            shown |= seen.held(value.getKey()) ? value.getValue() : 0;
          }
        }
      }
    }
    return shown;
  }
}
