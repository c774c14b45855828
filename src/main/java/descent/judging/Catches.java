package descent.judging;

import descent.judging.Draws.Seed;
import descent.judging.Lineup.Version;
import descent.subjects.Swap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Which tests catch which wrong versions, on the common seeds. */
final class Catches {
  /** A test that is valid on only some seeds must make each catch on so many of those. */
  private static final int SEEDS_FOR_A_DOUBTFUL_TEST = 3;

  private final Reruns reruns;
  private final Validity validity;
  private final Lineup lineup;
  private final Random order;
  private final UnaryOperator<Swap.Maker> guise;
  private final Map<Version, Set<TestId>> catchers = new HashMap<>();

  /** Each version is run as {@code guise} makes it. */
  Catches(
      Reruns reruns,
      Validity validity,
      Lineup lineup,
      Random order,
      UnaryOperator<Swap.Maker> guise) {
    this.reruns = reruns;
    this.validity = validity;
    this.lineup = lineup;
    this.order = order;
    this.guise = guise;
    lineup.wrongOnes().forEach(version -> catchers.put(version, new HashSet<>()));
    for (Seed seed : seeds(validity)) {
      Set<TestId> invalid = validity.invalid();
      List<Version> hit =
          missed().stream()
              .filter(version -> !failing(version, seed).stream().allMatch(t -> t.isAmong(invalid)))
              .toList();
      confirmed(hit, seed)
          .forEach(
              (version, tests) ->
                  tests.stream()
                      .filter(t -> !t.isAmong(invalid))
                      .forEach(catchers.get(version)::add));
    }
    validity.invalid().forEach(this::addWhereItHolds);
  }

  /** Returns the seeds on which the valid tests have their chance. */
  static List<Seed> seeds(Validity validity) {
    return validity.seeds().subList(0, (validity.seeds().size() + 2) / 3);
  }

  static List<Seed> seeds(Validity validity, TestId doubtful) {
    return validity.holdsOn(doubtful).stream().limit(SEEDS_FOR_A_DOUBTFUL_TEST).toList();
  }

  /** Returns the wrong versions that no test which counts has caught, the plainest first. */
  List<Version> missed() {
    List<TestId> aside =
        validity.invalid().stream().filter(test -> validity.holdsOn(test).isEmpty()).toList();
    return lineup.wrongOnes().stream()
        .filter(version -> catchers.get(version).stream().allMatch(test -> test.isAmong(aside)))
        .toList();
  }

  private void addWhereItHolds(TestId test) {
    List<Seed> seeds = seeds(validity, test);
    List<Version> caught = new ArrayList<>(seeds.isEmpty() ? List.of() : missed());
    for (Seed seed : seeds) {
      Map<Version, Set<TestId>> failed = confirmed(caught, seed);
      caught.removeIf(version -> !failed.get(version).contains(test));
    }
    caught.forEach(version -> catchers.get(version).add(test));
  }

  /** Runs these among the right ones, in two orders, so a test that counts its runs shows. */
  private Map<Version, Set<TestId>> confirmed(List<Version> wrong, Seed seed) {
    if (wrong.isEmpty()) {
      return Map.of();
    }
    List<Version> versions = new ArrayList<>(wrong);
    versions.addAll(lineup.rightOnes());
    Map<Version, Set<TestId>> once = shuffled(versions, seed);
    Map<Version, Set<TestId>> twice = shuffled(versions, seed);
    for (Version version : versions) {
      Set<TestId> either = new HashSet<>(once.get(version));
      either.addAll(twice.get(version));
      for (TestId test : either) {
        boolean steady = once.get(version).contains(test) == twice.get(version).contains(test);
        if (!steady || (version.right() && !validity.failsOn(test, seed))) {
          validity.distrust(test);
        }
      }
    }
    once.keySet().retainAll(wrong);
    return once;
  }

  private Map<Version, Set<TestId>> shuffled(List<Version> versions, Seed seed) {
    Collections.shuffle(versions, order);
    Map<Version, Set<TestId>> failed = new HashMap<>();
    versions.forEach(version -> failed.put(version, failing(version, seed)));
    return failed;
  }

  private Set<TestId> failing(Version version, Seed seed) {
    return reruns.failing(version.right() ? version.maker() : guise.apply(version.maker()), seed);
  }
}
