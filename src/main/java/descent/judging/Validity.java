package descent.judging;

import descent.judging.Draws.Seed;
import descent.judging.Lineup.Version;
import descent.judging.SuiteScore.InvalidTest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Which of a suite's tests fail on a right version, and on which of the common seeds. */
final class Validity {
  /** These show a test that fails on one seed in ten, 24 times in 25. */
  private static final int MOST_SEEDS = 30;

  /** In tries. A suite that does more work on each seed gets fewer of them. */
  private static final long MOST_WORK = 40_000;

  private record Fault(Version version, Set<Seed> seeds) {}

  private final Reruns reruns;
  private final List<Version> right;
  private final List<Seed> seeds = new ArrayList<>();
  private final Map<TestId, Fault> faults = new HashMap<>();
  private final boolean draws;

  Validity(Reruns reruns, List<Version> right) {
    this.reruns = reruns;
    this.right = right;
    long tries = Draws.tries();
    long end = reruns.work() + MOST_WORK;
    do {
      Seed seed = new Seed(seeds.size() + 1, true);
      seeds.add(seed);
      tryOn(seed);
    } while (Draws.tries() > tries && seeds.size() < MOST_SEEDS && reruns.work() < end);
    draws = Draws.tries() > tries;
  }

  void tryOn(Seed seed) {
    for (Version version : right) {
      for (TestId test : reruns.failing(version.maker(), seed)) {
        faults.computeIfAbsent(test, any -> new Fault(version, new HashSet<>())).seeds().add(seed);
      }
    }
  }

  /** Notes a test whose results do not follow from the version and the seed. */
  void distrust(TestId test) {
    faults.put(test, new Fault(right.get(0), new HashSet<>(seeds)));
  }

  List<Seed> seeds() {
    return seeds;
  }

  boolean failsOn(TestId test, Seed seed) {
    return faults.containsKey(test) && faults.get(test).seeds().contains(seed);
  }

  /** One bad case goes alone. Several take their test with them, so a table of guesses is lost. */
  Set<TestId> invalid() {
    return faults.keySet().stream().collect(Collectors.groupingBy(TestId::whole)).values().stream()
        .map(cases -> cases.size() == 1 ? cases.get(0) : cases.get(0).whole())
        .collect(Collectors.toSet());
  }

  /** Returns the seeds on which an invalid test holds, or none if that is so rare as to be luck. */
  List<Seed> holdsOn(TestId test) {
    List<Seed> held = seeds.stream().filter(seed -> !failsOn(test, seed)).toList();
    return draws && faults.containsKey(test) && held.size() * 4 >= seeds.size() ? held : List.of();
  }

  List<InvalidTest> described() {
    long end = reruns.work() + MOST_WORK / 2;
    return invalid().stream()
        .sorted(Comparator.comparing(test -> test.id().toString()))
        .map(
            test -> {
              boolean always = !draws || !faults.containsKey(test) || isAlwaysInvalid(test);
              return new InvalidTest(
                  test.name(), holdsOn(test).isEmpty(), always ? null : failingSeed(test, end));
            })
        .toList();
  }

  private boolean isAlwaysInvalid(TestId test) {
    return faults.get(test).seeds().containsAll(seeds);
  }

  /** Looks for a seed that a student can give to {@code --seed}. */
  private Long failingSeed(TestId test, long end) {
    for (long number = 1; number == 1 || reruns.work() < end; number++) {
      Seed seed = new Seed(number, false);
      if (reruns.failing(faults.get(test).version().maker(), seed).contains(test)) {
        return number;
      }
    }
    return null;
  }
}
