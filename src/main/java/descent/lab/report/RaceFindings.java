package descent.lab.report;

import descent.core.Racer;
import descent.io.Phrases;
import descent.lab.Circuit;
import descent.lab.Heat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What a race shows, in sentences. Each counts the seeds in which it is so. */
final class RaceFindings {
  /** Losses this small are rounding error, and so all alike. */
  private static final double SOLVED = 1e-20;

  private static final double UNCHANGED = 1.01;
  private static final double CHANGED = 10;

  private final RaceResults race;

  RaceFindings(RaceResults race) {
    this.race = race;
  }

  String on(Circuit circuit) {
    List<String> lowest =
        Arrays.stream(Racer.values())
            .filter(racer -> wins(circuit, racer) > 0)
            .sorted(Comparator.comparingLong(racer -> -wins(circuit, racer)))
            .map(racer -> RaceResults.name(racer) + " in " + ofTheSeeds(wins(circuit, racer)))
            .toList();
    long adams =
        count(seed -> loss(circuit, Racer.ADAM, seed) < loss(circuit, Racer.MOMENTUM, seed));
    return "The lowest is %s. Adam ends below momentum in %s. %s"
        .formatted(String.join(", and ", lowest), ofTheSeeds(adams), divergence(circuit));
  }

  List<String> conclusion() {
    List<String> sentences = new ArrayList<>();
    List<String> always =
        those(
            racer ->
                Arrays.stream(Circuit.values())
                    .allMatch(circuit -> wins(circuit, racer) == race.seeds()));
    sentences.add(
        always.isEmpty()
            ? "No optimizer is the lowest on every problem and seed."
            : "The lowest on every problem and seed is " + String.join(" and ", always) + ".");
    Map<String, DoublePredicate> effects = new LinkedHashMap<>();
    effects.put(
        "In every seed, rotating the problem raises the loss of %s more than tenfold.",
        ratio -> ratio > CHANGED);
    effects.put(
        "In every seed, rotating changes that of %s by less than 1%%.",
        ratio -> Math.max(ratio, 1 / ratio) < UNCHANGED);
    effects.forEach(
        (sentence, holds) -> {
          List<String> names =
              those(
                  racer ->
                      count(
                              seed ->
                                  holds.test(
                                      loss(Circuit.ROTATED, racer, seed)
                                          / loss(Circuit.SCALED, racer, seed)))
                          == race.seeds());
          if (!names.isEmpty()) {
            sentences.add(sentence.formatted(String.join(", ", names)));
          }
        });
    return sentences;
  }

  private String divergence(Circuit circuit) {
    long diverged =
        race.heats().stream()
            .filter(heat -> heat.circuit() == circuit)
            .mapToLong(heat -> race.divergedRates(heat).size())
            .sum();
    int runs = race.seeds() * Racer.values().length * Heat.RATES.size();
    return "%s of the %d runs diverged.".formatted(diverged == 0 ? "None" : diverged, runs);
  }

  private long wins(Circuit circuit, Racer racer) {
    return count(
        seed ->
            Arrays.stream(Racer.values())
                .allMatch(other -> loss(circuit, racer, seed) <= loss(circuit, other, seed)));
  }

  private double loss(Circuit circuit, Racer racer, int seed) {
    return Math.max(SOLVED, race.heats(circuit, racer).get(seed - 1).finalLoss());
  }

  private long count(IntPredicate holds) {
    return IntStream.rangeClosed(1, race.seeds()).filter(holds).count();
  }

  private String ofTheSeeds(long count) {
    return count + " of " + Phrases.counted(race.seeds(), "seed");
  }

  private static List<String> those(Predicate<Racer> test) {
    return Arrays.stream(Racer.values()).filter(test).map(RaceResults::name).toList();
  }
}
