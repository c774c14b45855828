package descent.judging;

import descent.subjects.Swap;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jacoco.core.analysis.IClassCoverage;

/**
 * Judges a student's suite by running it on several versions of the code under test. It is valid if
 * it passes on the right ones, thorough if it fails on the wrong ones, and covering if it runs
 * every line and branch of the given one.
 */
public final class Judge {
  /** A property is tried no more often than this, whatever it asks for. */
  public static final int MOST_TRIES = 10_000;

  /** What one run may use: calls of the code under test, and steps of the suite's own. */
  private record Limits(long calls, long steps) {
    static final Limits NONE = new Limits(Long.MAX_VALUE, Long.MAX_VALUE);

    /** Every version gets the same, as a suite could otherwise tell them apart by it. */
    static Limits wellAbove(SuiteRun usual) {
      return new Limits(100_000 + 3 * usual.calls(), 10_000_000 + 3 * usual.steps());
    }
  }

  private static final String UNSTEADY =
      "Your tests pass in one run and fail in another, on the same version. A test must depend"
          + " only on the results of the code that it calls.";

  private final Engines engines;
  private final Lineup lineup;
  private final String suite;
  private final Function<String, Optional<byte[]>> classFiles;
  private final Runnable beforeEachRun;

  /** {@code classFiles} gives the suite's own classes by name, and nothing for any other. */
  public Judge(
      Engines engines,
      Lineup lineup,
      String suite,
      Function<String, Optional<byte[]>> classFiles,
      Runnable beforeEachRun) {
    this.engines = engines;
    this.lineup = lineup;
    this.suite = suite;
    this.classFiles = classFiles;
    this.beforeEachRun = beforeEachRun;
  }

  /** Returns a file from the class path. */
  public static Optional<byte[]> resource(String path) {
    try (InputStream in = Judge.class.getResourceAsStream("/" + path)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The seed has a part in the order of the versions. jqwik takes its own from the checks' hook.
   */
  public Judgement judge(long seed) {
    String given = lineup.given().getName();
    CoverageMeter meter = new CoverageMeter();
    Map<String, byte[]> probed =
        meter.start(
            lineup.given().getSimpleName() + ".java",
            Map.of(given, resource(given.replace('.', '/') + ".class").orElseThrow()));
    Class<?> measured = new SuiteLoader(name -> Optional.ofNullable(probed.get(name))).find(given);
    SuiteLoader loader = new SuiteLoader(classFiles);
    SuiteRun first = run(loader, Swap.constructorOf(measured), Limits.NONE, true);
    Coverage coverage = meter.stop();
    if (first.failure().isPresent()) {
      return invalid(
          "A test fails on the given code, which is right: " + first.failure().get(), coverage);
    }
    String idle = first.idle(loader.find(suite)).orElse(null);
    if (first.isEmpty()) {
      return invalid(
          "No test ran. " + Objects.toString(idle, "Mark a method with @Test or @Property."),
          coverage);
    } else if (!loader.hasSeenAnAssertion()) {
      return invalid(
          "Your tests assert nothing, so they earn nothing, whatever they cover. Say what must"
              + " hold. assertThat(x) checks nothing until you add isCloseTo(…) or the like.",
          coverage);
    }
    // A suite can find ways to count its runs, so it must not be able to foresee their order.
    int text = Arrays.hashCode(classFiles.apply(suite).orElseThrow());
    Random order = new Random(new SplittableRandom(seed * 31 + text).nextLong());
    Limits limits = Limits.wellAbove(first);
    List<Lineup.Version> versions = new ArrayList<>(lineup.versions());
    Set<Lineup.Version> failed = failedOn(versions, order, limits);
    // Nor may a lucky guess count, so each catch must be made again, among right versions.
    versions.removeIf(version -> !version.right() && !failed.contains(version));
    versions.add(lineup.withTheGivenOne().get(0));
    Optional<String> complaint =
        lineup.versions().stream()
            .filter(version -> version.right() && failed.contains(version))
            .findFirst()
            .map(version -> tooDemanding(version, limits));
    if (complaint.isPresent()) {
      return invalid(complaint.get(), coverage);
    } else if (!failed.isEmpty() && !failedOn(versions, order, limits).equals(failed)) {
      return invalid(UNSTEADY, coverage);
    }
    List<Lineup.Version> escaped = new ArrayList<>(lineup.wrongOnes());
    escaped.removeAll(failed);
    return valid(escaped, idle, coverage);
  }

  /** Runs the suite once, within limits that any ordinary suite keeps to. */
  public boolean passesOn(Lineup.Version version) {
    Limits ordinary = new Limits(1_000_000, 20_000_000);
    return run(new SuiteLoader(classFiles), version.maker(), ordinary, false).failure().isEmpty();
  }

  private Set<Lineup.Version> failedOn(List<Lineup.Version> versions, Random order, Limits limits) {
    Collections.shuffle(versions, order);
    Set<Lineup.Version> failed = new HashSet<>();
    for (Lineup.Version version : versions) {
      if (run(new SuiteLoader(classFiles), version.maker(), limits, false).failure().isPresent()) {
        failed.add(version);
      }
    }
    return failed;
  }

  private String tooDemanding(Lineup.Version version, Limits limits) {
    return run(new SuiteLoader(classFiles), version.maker(), limits, true)
        .failure()
        .map(
            why ->
                "A test fails on a right version that %s, so it demands more than the lesson promises: %s"
                    .formatted(version.description(), why))
        .orElse(UNSTEADY);
  }

  /** Only a failure that is {@code shown} is worth the search for its smallest input. */
  private SuiteRun run(SuiteLoader loader, Swap.Maker version, Limits limits, boolean shown) {
    beforeEachRun.run();
    Fuel.fill(limits.steps());
    try (Swap swap = Swap.begin(lineup.given(), version, limits.calls())) {
      SuiteRun run = new SuiteRun(swap);
      engines.run(
          loader.find(suite),
          Map.of(
              "jqwik.shrinking.default",
              shown ? "FULL" : "OFF",
              // A @Timeout goes by the clock, and would fail right code on a busy machine.
              "junit.jupiter.execution.timeout.mode",
              "disabled"),
          run);
      return run;
    }
  }

  private Judgement invalid(String why, Coverage coverage) {
    Coverage none = coverage.withheld();
    SuiteScore score = score(false, 0, none.analysed().iterator().next());
    return new Judgement(score, why, Judgement.NOT_JUDGED, Judgement.NOT_JUDGED, null, none);
  }

  private Judgement valid(List<Lineup.Version> escaped, String idle, Coverage coverage) {
    IClassCoverage ran = coverage.analysed().iterator().next();
    SuiteScore score = score(true, lineup.wrongOnes().size() - escaped.size(), ran);
    String weakness =
        escaped.isEmpty()
            ? null
            : "Your tests catch %d of %d wrong versions%s. One that they miss %s.%s"
                .formatted(
                    score.caught(),
                    score.mistakes(),
                    score.covers() ? ", although they run every line" : "",
                    escaped.get(0).description(),
                    idle == null ? "" : "\n" + idle);
    return new Judgement(
        score, null, weakness, score.covers() ? null : MissedLines.of(ran), idle, coverage);
  }

  private SuiteScore score(boolean valid, int caught, IClassCoverage ran) {
    return new SuiteScore(
        valid,
        caught,
        lineup.wrongOnes().size(),
        Share.of(ran.getLineCounter()),
        Share.of(ran.getBranchCounter()));
  }
}
